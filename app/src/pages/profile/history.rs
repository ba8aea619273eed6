//! Ratings over time, best times and past races.

use api::{Best, GhostSummary, PastRace, Profile, RatingHistory};
use leptos::prelude::*;
use routes::Page;

use crate::{
    platform::date,
    services::server::ServerAction,
    text::t,
    ui::{Entry, Problem},
};

#[component]
pub fn History(profile: Profile) -> impl IntoView {
    let Profile { ratings, bests, ghosts, races, .. } = profile;
    if ratings.is_empty() && bests.is_empty() && ghosts.is_empty() && races.is_empty() {
        return view! { <p class="card empty">{t!(profile_empty)}</p> }.into_any();
    }
    view! {
        {ratings.into_iter().map(|rating| view! { <RatingChart rating /> }).collect_view()}
        <h2 hidden=bests.is_empty()>{t!(profile_bests)}</h2>
        <ul class="entries bests">{bests.iter().cloned().map(best).collect_view()}</ul>
        <h2 hidden=ghosts.is_empty()>{t!(profile_ghosts)}</h2>
        <ul class="entries ghosts">{ghosts.iter().copied().map(sent).collect_view()}</ul>
        <Races latest=races />
    }
    .into_any()
}

#[component]
fn RatingChart(rating: RatingHistory) -> impl IntoView {
    const WIDTH: usize = 300;
    const HEIGHT: i32 = 50;
    let RatingHistory { size, rating, provisional, races, history } = rating;
    let least = history.iter().copied().fold(rating, i32::min);
    let most = history.iter().copied().fold(rating, i32::max);
    let steps = history.len().max(2) - 1;
    let point = |(nth, points): (usize, &i32)| {
        format!("{} {}", nth * WIDTH / steps, (most - points) * HEIGHT / (most - least).max(1))
    };
    let line = format!("M{}", history.iter().enumerate().map(point).collect::<Vec<_>>().join("L"));
    let chart = view! {
        <svg viewBox="-5 -5 310 60" role="img" aria-label=t!(profile_rating_chart, least, most)>
            <path class="line" d=line />
        </svg>
        <small>{t!(profile_rating_range, least, most)}</small>
    };
    let races =
        if provisional { t!(profile_rated_races_provisional, races) } else { t!(profile_rated_races, races) };
    view! {
        <figure class="card chart rating">
            <figcaption>
                <b>{t!(profile_rating, size, rating)}</b>
                <small>{races}</small>
            </figcaption>
            {(!history.is_empty()).then_some(chart)}
        </figure>
    }
}

fn best(Best { size, shuffle, time_ms, race }: Best) -> impl IntoView {
    view! { <Entry to=race.map(Page::Race) time_ms=Some(time_ms)>{t!(size_and_shuffle, size, shuffle)}</Entry> }
}

fn sent(GhostSummary { id, size, time_ms, tries }: GhostSummary) -> impl IntoView {
    view! {
        <Entry to=Some(Page::Ghost(id)) time_ms=Some(time_ms) detail=t!(profile_tries, tries)>{size.to_string()}</Entry>
    }
}

fn past(PastRace { race, go, size, place, seats, time_ms, rating_change }: PastRace) -> impl IntoView {
    let name = match place {
        Some(place) => t!(profile_race_placed, size, place, seats),
        None => t!(profile_race_unrated, size),
    };
    view! { <Entry to=Some(Page::Race(race)) time_ms detail=date::local_day(go) rating_change>{name}</Entry> }
}

/// The latest races, with a button for a page of earlier ones.
#[component]
fn Races(latest: Vec<PastRace>) -> impl IntoView {
    let is_empty = latest.is_empty();
    let has_more = RwSignal::new(latest.len() == PastRace::PAGE);
    let races = RwSignal::new(latest);
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let ask = move |_| {
        let before = races.read_untracked().last().map_or(0, |last| last.go);
        action.run(async move {
            let earlier = api::get_races(before).await?;
            has_more.set(earlier.len() == PastRace::PAGE);
            races.write().extend(earlier);
            Ok(())
        });
    };
    view! {
        <h2 hidden=is_empty>{t!(profile_races)}</h2>
        <ul class="entries races">
            <For each=move || races.get() key=|past| past.race children=past />
        </ul>
        <Problem trouble />
        <button class="quiet" hidden=move || !has_more.get() || action.is_pending() on:click=ask>
            {t!(profile_earlier)}
        </button>
    }
}
