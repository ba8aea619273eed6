//! `/daily/SIZE`

use api::{By, Daily, DailyAttempt, Ranks};
use leptos::prelude::*;
use puzzle::Size;
use routes::Page;

use super::parts::{Boast, Loaded, ShareSolve};
use crate::{
    platform::{clock, events::every},
    play::home::follow_streak,
    services::{
        navigation::use_navigator,
        player::{self, with_name},
        server::{Loading, load},
    },
    text::{self, t},
    ui::{
        ActionButton, Actions, BoardFigure, FaceDownBoard, Frame, Link, RankingTable, Rich, SLOT, SizeChoice,
        Tab,
    },
};

const TICK_MS: u32 = 500;

/// Today's board of one size: the player's attempt, their streak, and the ranking.
#[component]
pub fn DailyPage(size: Size) -> impl IntoView {
    view! {
        <Loaded answer=load(move || api::get_daily(size)) let:daily>
            <Today daily size />
        </Loaded>
    }
}

#[component]
fn Today(daily: Daily, size: Size) -> impl IntoView {
    let navigator = use_navigator();
    let time_left = time_left(&daily, size);
    let streak = follow_streak(daily.streak);
    let board = match own_result(&daily, size, streak) {
        Some(result) => result.into_any(),
        None => view! { <figure><FaceDownBoard size /></figure> }.into_any(),
    };
    let ranking = if daily.ranking.top.is_empty() {
        view! { <p class="card empty">{t!(daily_nobody)}</p> }.into_any()
    } else {
        // Today's ranking comes without tokens, but the player's own is on this device.
        let mut ranks = Ranks::from(daily.ranking);
        let own_tag = ranks.own.as_ref().map(|own| own.row.tag);
        for entry in ranks.top.iter_mut().chain(&mut ranks.own).filter(|entry| Some(entry.row.tag) == own_tag)
        {
            entry.token = player::TOKEN.load();
        }
        view! { <RankingTable ranks by=By::Time /> }.into_any()
    };
    let hash = move |_| view! { <code class="commitment">{daily.commitment}</code> };
    view! {
        <Frame title=t!(daily_today) class="daily" tab=Tab::Ranks>
            <div class="choices">
                <div class="heading">
                    <h1>{t!(daily_today)}</h1>
                    {move || (streak.get() > 0).then(|| view! { <mark>{t!(daily_streak, days = streak.get())}</mark> })}
                    <p class="hint">{time_left}</p>
                </div>
                <SizeChoice chosen=size on_choose=move |other| navigator.redirect(Page::Daily(other)) />
                {board}
                <PastBoards size />
            </div>
            <div class="listing">
                <h2>{t!(daily_ranking)}</h2>
                {ranking}
                <details class="about">
                    <summary>{t!(fair_play)}</summary>
                    <p>{t!(daily_note)}</p>
                    <p><Rich text=t!(daily_hash, hash = SLOT) part=hash /></p>
                </details>
            </div>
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
    let date = text::days::date(daily.day);
    Signal::derive(move || t!(daily_next, date, hours = minutes.get() / 60, minutes = minutes.get() % 60))
}

/// The attempt, once it is over.
fn own_result(daily: &Daily, size: Size, streak: Signal<u32>) -> Option<impl IntoView + use<>> {
    let DailyAttempt { race, moves, time_ms } = daily.attempt?;
    let moves = moves?;
    let day = daily.day;
    let boast = Signal::derive(move || Boast::of_daily(size, day, time_ms, moves as usize, streak.get()));
    let figure = daily.figure?;
    let place =
        daily.ranking.own.as_ref().map(|own| t!(daily_so_far, place = text::place(own.rank as usize)));
    Some(view! {
        <section class="card own-result" aria-label=t!(daily_attempt)>
            <p class="hint">{place}</p>
            <b class="time">{time_ms.map_or_else(|| t!(daily_no_time), text::seconds)}</b>
            <div class="effort">
                <p>{text::moves(moves as usize)}</p>
                <BoardFigure figure />
            </div>
            <div class="row">
                <Link class="quiet" to=Page::Race(race) text=t!(daily_attempt) />
                <ShareSolve boast class="button primary" />
            </div>
        </section>
    })
}

/// The way to the calendar. It tells of yesterday's attempt, which may have ended after midnight or be running still.
#[component]
fn PastBoards(size: Size) -> impl IntoView {
    let answer = load(move || api::get_past_daily(size, None));
    let yesterday = move || {
        let Loading::Ready(past) = answer.get() else { return None };
        let attempt = text::ranks::attempt(past.attempt?, past.ranks.own.map(|own| own.row.rank));
        Some(t!(daily_yesterday, attempt))
    };
    view! {
        <a class="card past-boards" href=Page::Dailies(size, None).to_string()>
            <b>{t!(dailies)}</b> " " <small>{move || yesterday().unwrap_or_else(|| t!(dailies_offer))}</small>
        </a>
    }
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
