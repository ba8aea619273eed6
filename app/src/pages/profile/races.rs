//! The player's past races: those that the server keeps, and those that this device ran by itself.

use api::{Mode, PastRace, Played};
use leptos::prelude::*;
use race::{Millis, Race};

use crate::{
    platform::date,
    services::{journal::local_races, server::ServerAction},
    text::{self, t},
    ui::{Each, Entry, Problem},
};

/// A race that this device ran against the computer, once it has ended.
fn played_here(race: &Race) -> Option<Played> {
    let standing = race.entrants().pop()?.standing;
    let past = PastRace {
        race: race.id(),
        go: race.go()?,
        size: race.terms().settings.size,
        place: standing.place.map(|place| place as u32),
        seats: race.seat_count() as u32,
        time_ms: standing.finish.map(|finish| finish.time_ms),
        rating_change: None,
    };
    Some(Played { past, mode: Mode::Computer })
}

/// The races that have ended on this device.
pub fn on_this_device() -> Vec<Played> {
    local_races::all().iter().filter_map(played_here).collect()
}

fn entry(played: Played) -> impl IntoView {
    let PastRace { race, go, time_ms, rating_change, .. } = played.past;
    let to = local_races::page_of(race);
    let detail = text::list(&[text::ranks::outcome(&played), date::local_day(go)]);
    view! { <Entry to=Some(to) time_ms detail rating_change>{text::ranks::mode(&played)}</Entry> }
}

/// Where the server's next page starts, if it may have one.
fn next_page(page: &[Played]) -> Option<Millis> {
    page.last().filter(|_| page.len() == PastRace::PAGE).map(|last| last.past.go)
}

/// The latest races, newest first, with a button for a page of earlier ones.
#[component]
pub fn Races(
    /// The server's first page.
    latest: Vec<Played>,
    /// Those from [`on_this_device`].
    local: Vec<Played>,
) -> impl IntoView {
    let is_empty = latest.is_empty() && local.is_empty();
    let before = RwSignal::new(next_page(&latest));
    let races = RwSignal::new(latest);
    let in_order = move || {
        let mut all = races.get();
        for played in &local {
            all.insert(all.partition_point(|other| other.past.go > played.past.go), played.clone());
        }
        all
    };
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let ask = move |_| {
        action.run(async move {
            let earlier = api::get_history(before.get_untracked()).await?;
            before.set(next_page(&earlier));
            races.write().extend(earlier);
            Ok(())
        });
    };
    view! {
        <h2 hidden=is_empty>{t!(profile_races)}</h2>
        <ul class="entries races">
            <Each of=in_order key=|played: &Played| played.past.race.to_string() children=entry />
        </ul>
        <Problem trouble />
        <button class="quiet" hidden=move || before.get().is_none() || action.is_pending() on:click=ask>
            {t!(profile_earlier)}
        </button>
    }
}
