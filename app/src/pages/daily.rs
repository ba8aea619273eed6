//! `/daily/SIZE`

use api::{By, Daily, DailyAttempt};
use leptos::prelude::*;
use puzzle::Size;
use race::{DAY_MS, Day};
use routes::Page;

use super::parts::Loaded;
use crate::{
    platform::{clock, date, events::every, history},
    services::{navigation::use_navigator, player::with_name, server::load},
    text::{self, t},
    ui::{ActionButton, Actions, BoardFigure, CopyButton, Frame, Link, RankingTable, Rich, SLOT, SizeChoice},
};

const TICK_MS: u32 = 500;

fn date_of(day: Day) -> String {
    date::iso_day(day.0 * DAY_MS)
}

fn streak(days: u32) -> Option<String> {
    (days > 0).then(|| t!(daily_streak, days))
}

/// Today's board of one size: the player's attempt, their streak, and the ranking.
#[component]
pub fn DailyPage(size: Size) -> impl IntoView {
    view! {
        <Loaded answer=load(move || api::get_daily(size)) offline=t!(daily_offline) let:daily>
            <Today daily size />
        </Loaded>
    }
}

#[component]
fn Today(daily: Daily, size: Size) -> impl IntoView {
    let navigator = use_navigator();
    let time_left = time_left(&daily, size);
    let own_result = own_result(&daily, size);
    let ranking = if daily.ranking.top.is_empty() {
        view! { <p class="card empty">{t!(daily_nobody)}</p> }.into_any()
    } else {
        view! { <RankingTable ranking=daily.ranking by=By::Time heading=t!(time) /> }.into_any()
    };
    let yesterday =
        daily.yesterday.map(|dealt| view! { <Link to=Page::Dealt(dealt) text=t!(daily_yesterday) /> });
    let hash = move |_| view! { <code class="commitment">{daily.commitment}</code> };
    view! {
        <Frame title=t!(daily) class="daily">
            <h1>{t!(daily)}</h1>
            <p class="hint">{time_left} " " <b>{streak(daily.streak)}</b></p>
            <SizeChoice chosen=size on_choose=move |other| navigator.redirect(Page::Daily(other)) />
            {own_result}
            {ranking}
            <p class="fine">{t!(daily_note)} " " {yesterday}</p>
            <p class="fine"><Rich text=t!(daily_hash, hash = SLOT) part=hash /></p>
            <Play attempt=daily.attempt size />
        </Frame>
    }
}

/// Counts down by the server's time, and brings the next board at midnight.
fn time_left(daily: &Daily, size: Size) -> Signal<String> {
    let navigator = use_navigator();
    let midnight = clock::unix() + daily.day.ends_at() - daily.now;
    let minutes_now = move || (midnight - clock::unix() + 59_999) / 60_000;
    let minutes = RwSignal::new(minutes_now());
    every(TICK_MS, move || match minutes_now() {
        ..=0 => navigator.redirect(Page::Daily(size)),
        left => minutes.set(left),
    });
    let date = date_of(daily.day);
    Signal::derive(move || t!(daily_next, date, hours = minutes.get() / 60, minutes = minutes.get() % 60))
}

/// The attempt, once it is over.
fn own_result(daily: &Daily, size: Size) -> Option<impl IntoView + use<>> {
    let DailyAttempt { race, moves, time_ms } = daily.attempt?;
    let moves = moves?;
    let result = match time_ms {
        Some(time) => t!(daily_time, time = text::time(time), moves),
        None => t!(daily_no_time, moves),
    };
    // It names no tile, and not Fewest or Par either, which others have yet to see.
    let for_chat = [
        Some(t!(daily_copy_title, size, date = date_of(daily.day))),
        Some(result.clone()),
        streak(daily.streak),
        Some(history::link_to(&Page::Daily(size).to_string())),
    ];
    let content = for_chat.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let figure = daily.figure?;
    Some(view! {
        <section class="card own-result" aria-label=t!(daily_attempt)>
            <Link to=Page::Race(race) text=result />
            <BoardFigure figure />
            <CopyButton text=t!(daily_copy) label=t!(daily_copy) content />
        </section>
    })
}

#[component]
fn Play(attempt: Option<DailyAttempt>, size: Size) -> impl IntoView {
    let (class, text, note) = match attempt {
        None => ("button primary", t!(daily_play), t!(daily_play_note)),
        Some(DailyAttempt { moves: None, .. }) => ("button primary", t!(daily_go_on), t!(daily_go_on_note)),
        Some(_) => ("button", t!(daily_practise), t!(daily_practise_note)),
    };
    let trouble = RwSignal::new(None);
    let play = move || async move {
        with_name(async |name| api::play_daily(size, name).await).await.map(Page::Race)
    };

    view! {
        <Actions trouble>
            <p class="hint">{note}</p>
            <ActionButton to=play text class trouble />
        </Actions>
    }
}
