//! `/r/ID`, `/p/ID`, and the paths that lead to one: `/r/~ID`, `/r/CODE`, `/now` and `/quick`

mod host_controls;
mod live;
mod lobby;
mod paging;
mod results;
mod screens;
mod seeking;

use leptos::prelude::*;
use puzzle::Size;
use race::{Code, Level, RaceId, TableId};
use routes::Page;

use self::screens::Screens;
use super::parts::{DeadEnd, Loaded};
use crate::{
    play::race::{Seating, join, join_table, pacers},
    services::{
        journal::local_races,
        navigation::use_navigator,
        server::{Load, load},
    },
    ui::Redirect,
};

/// A race, from joining it to its end screen.
#[component]
pub fn RacePage(id: RaceId) -> impl IntoView {
    seated(load(move || join(id)))
}

/// The race that a table is at now.
#[component]
pub fn TablePage(id: TableId) -> impl IntoView {
    seated(load(move || join_table(id)))
}

fn seated(answer: Load<Seating>) -> impl IntoView {
    view! {
        <Loaded answer let:seating>
            <Screens seating />
        </Loaded>
    }
}

/// A race that a device ran by itself, if that was this one.
#[component]
pub fn LocalRacePage(id: RaceId) -> impl IntoView {
    if !local_races::holds(id) {
        return Err(DeadEnd::OnAnotherDevice);
    }
    Ok(view! { <RacePage id /> })
}

/// Starts a race against pacers. A reload goes on with it.
#[component]
pub fn RaceNowPage(size: Option<Size>, level: Option<Level>) -> impl IntoView {
    let id = pacers::start_race(size, level);
    use_navigator().rename(Page::LocalRace(id));
    view! { <RacePage id /> }
}

/// Leads to the race that a table is at now.
#[component]
pub fn CodePage(code: Code) -> impl IntoView {
    view! {
        <Loaded answer=load(move || api::find_race(code)) let:id>
            <Redirect to=Page::Race(id) />
        </Loaded>
    }
}

/// Leads to a race with whoever else is looking.
#[component]
pub fn QuickMatchPage(size: Size) -> impl IntoView {
    let answer = load(move || async move { Ok(api::quick_match(size).await?.race) });
    view! {
        <Loaded answer let:id>
            <Redirect to=Page::Race(id) />
        </Loaded>
    }
}
