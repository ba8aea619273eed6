//! Ratings over time, best times in races, and the challenges that were sent.

use api::{Best, GhostSummary, Profile, RatingHistory};
use leptos::prelude::*;
use routes::Page;

use crate::{text::t, ui::Entry};

#[component]
pub fn History(profile: Profile) -> impl IntoView {
    let Profile { ratings, bests, ghosts, .. } = profile;
    view! {
        {ratings.into_iter().map(|rating| view! { <RatingChart rating /> }).collect_view()}
        <h2 hidden=bests.is_empty()>{t!(profile_bests)}</h2>
        <ul class="entries bests">{bests.iter().cloned().map(best).collect_view()}</ul>
        <h2 hidden=ghosts.is_empty()>{t!(profile_ghosts)}</h2>
        <ul class="entries ghosts">{ghosts.iter().copied().map(sent).collect_view()}</ul>
    }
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
    let heading =
        if provisional { t!(profile_rating_to_come, size) } else { t!(profile_rating, size, rating) };
    // The first few races throw a rating about, so until then its figure is there only for whoever looks.
    view! {
        <details class="card chart rating" open=!provisional>
            <summary>
                <b>{heading}</b> " " <small>{t!(profile_rated_races, races)}</small>
            </summary>
            {provisional.then(|| view! { <p class="hint">{t!(profile_rating_so_far, rating)}</p> })}
            {(!history.is_empty()).then_some(chart)}
        </details>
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
