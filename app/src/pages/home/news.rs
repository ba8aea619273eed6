//! The parts of home that change with the player and the hour.

use leptos::prelude::*;
use puzzle::Size;
use race::{Day, table::TableSummary};
use routes::Page;

use crate::{
    platform::clock,
    play::home::{self, Unfinished},
    services::{
        journal::local_races,
        server::{Loading, load},
    },
    text::{self, t},
};

const HOUR_MS: i64 = 3_600_000;

/// A link with a sign, a name and a line under it.
#[component]
fn Card(
    /// What its style sheet knows it by, and draws its sign by.
    kind: &'static str,
    to: Page,
    name: String,
    line: String,
    /// A few words at its end.
    #[prop(optional_no_strip)]
    badge: Option<String>,
) -> impl IntoView {
    view! {
        <a class="card lead-on" data-kind=kind href=to.to_string() translate="no">
            <i aria-hidden="true"></i>
            <span><b>{name}</b> " " <small>{line}</small></span>
            {badge.map(|badge| view! { " " <mark>{badge}</mark> })}
        </a>
    }
}

fn table_card(table: TableSummary) -> impl IntoView {
    let name =
        table.host.map_or_else(|| t!(home_own_table), |host| t!(home_table_of, name = text::isolated(&host)));
    let line = t!(home_table_line, people = table.people, date = text::days::recent(Day::of(table.raced_at)));
    view! { <Card kind="table" to=Page::Table(table.id) name line /> }
}

/// The way back to a race or a game that was left, if there is one.
#[component]
pub fn GoBack() -> impl IntoView {
    let unfinished = home::follow_unfinished();
    move || {
        let (to, name, line) = match unfinished.get()? {
            Unfinished::Race(id, size) => {
                (local_races::page_of(id), t!(home_back_to_race), t!(home_race_running, size))
            }
            Unfinished::Lobby(id) => (Page::Race(id), t!(home_back_to_race), t!(home_race_lobby)),
            Unfinished::Game(size, shuffle) => {
                (Page::Solo(size, shuffle), t!(home_back_to_game), t!(size_and_shuffle, size, shuffle))
            }
        };
        Some(view! { <Card kind="back" to name line /> })
    }
}

/// Today's board, and beside it the player's tables, and a quick match while somebody is waiting for one. They share
/// a row, so that no button moves when the server's answer comes.
#[component]
pub fn Today() -> impl IntoView {
    let news = home::follow_news();
    let daily = move || {
        let api::Home { streak, has_finished_today, .. } = news.get();
        // A newcomer's home has ten controls at most, and somebody who is waiting comes first.
        if streak == 0 && home::busiest(news.get().waiting).is_some() {
            return None;
        }
        let now = clock::date();
        let hours = (Day::of(now).ends_at() - now) / HOUR_MS;
        let line = if has_finished_today { t!(home_daily_done, hours) } else { t!(home_daily_open, hours) };
        let badge = (streak > 0).then(|| t!(home_streak, days = streak));
        Some(view! { <Card kind="daily" to=Page::Daily(Size::default()) name=t!(daily_today) line badge /> })
    };
    let quick = move || {
        let (size, players) = home::busiest(news.get().waiting)?;
        Some(
            view! { <Card kind="quick" to=Page::Quick(size) name=t!(quick) line=t!(home_waiting, players, size) /> },
        )
    };
    let tables = load(api::get_tables);
    let tables = move || {
        let Loading::Ready(tables) = tables.get() else { return None };
        Some(tables.into_iter().map(table_card).collect_view())
    };
    view! { <div class="today">{daily} {tables} {quick}</div> }
}
