//! From the countdown to the end, for a seat and for a watcher.

use leptos::prelude::*;
use puzzle::Board;
use race::{Finish, Millis, Phase, Stage, View, Watching, client::Connection};

use super::{Session, rivals::rivals, why_watching};
use crate::{
    board::{face_down, playable},
    format,
    frame::{changing, confirming, frame, set_title},
    platform::{
        announce, every,
        feedback::{self, Cue},
        wake_lock,
    },
};

const TICK_MS: u32 = 33;
/// A time limit is on show once it is this near.
const WARNING_MS: u32 = 30_000;
/// The time since GO, kept fresh.
type Elapsed = RwSignal<Option<Millis>>;

pub fn live(session: Session) -> AnyView {
    let elapsed = RwSignal::new(session.elapsed());
    every(TICK_MS, move || elapsed.set(session.elapsed()));
    let count = Memo::new(move |_| (session.phase.get() == Phase::Countdown).then(|| seconds_to_go(elapsed)));
    Effect::new(move |was_counting: Option<bool>| {
        let (cue, words) = match count.get() {
            Some(Some(seconds)) => (Cue::Count, seconds.to_string()),
            None if was_counting == Some(true) => (Cue::Go, "Go!".into()),
            _ => return false,
        };
        feedback::cue(cue);
        announce(&words);
        count.get().is_some()
    });
    wake_lock::stay_awake();
    match session.own.get_untracked() {
        Some((position, _)) => playing(session, position, elapsed),
        None => watching(session, elapsed),
    }
}

fn deadline(view: &View) -> u32 {
    match view.stage {
        Stage::Racing { deadline_ms, .. } => deadline_ms,
        _ => view.settings.time_limit_ms,
    }
}

fn running_time(session: Session, elapsed: Elapsed) -> u32 {
    elapsed.get().unwrap_or(0).clamp(0, session.view.with(deadline).into()) as u32
}

fn seconds_to_go(elapsed: Elapsed) -> Option<Millis> {
    elapsed.get().map(|time| ((999 - time) / 1_000).clamp(1, 3))
}

/// How long is left, once that matters.
fn time_left(session: Session, elapsed: Elapsed) -> Option<String> {
    let (deadline, limit) = session.view.with(|view| (deadline(view), view.settings.time_limit_ms));
    let left = deadline - running_time(session, elapsed);
    let is_due = session.phase.get() == Phase::Live && (deadline < limit || left <= WARNING_MS);
    is_due.then(|| format!("{} left", format::minutes(left.next_multiple_of(1_000))))
}

fn first_finisher(view: &View) -> Option<String> {
    let finishes = view.seats.iter().filter_map(|seat| Some((seat.progress?.outcome?.finish()?, seat)));
    let first = finishes.filter(|(finish, _)| !finish.unrated).min_by_key(|(finish, _)| finish.time_ms);
    first.map(|(_, seat)| format!("{} has finished.", format::isolated(&seat.name)))
}

fn news(session: Session, is_done: bool) -> String {
    match session.phase.get() {
        _ if let Some(trouble) = session.trouble.get() => trouble,
        Phase::Countdown => "Put the tiles in order.".into(),
        Phase::Settling if session.connection.get() == Connection::Reconnecting => {
            "Time! Your moves are kept until the server is back.".into()
        }
        Phase::Settling | Phase::Ended => "Time! Fixing the places…".into(),
        _ if is_done => "Done! Waiting for the others.".into(),
        _ if session.gave_up.get() => "You gave up. Waiting for the others.".into(),
        _ => session.view.with(first_finisher).unwrap_or_default(),
    }
}

fn playing(session: Session, start: Board, elapsed: Elapsed) -> AnyView {
    set_title("Race");
    // Not a memo: a second tap in the same instant must see the first one's move.
    let position = Signal::derive(move || session.own.get().map_or(start, |(position, _)| position));
    let is_done = Memo::new(move |_| position.get().is_done());
    let face_up = Memo::new(move |_| session.phase.get() != Phase::Countdown);
    let seconds = Memo::new(move |_| seconds_to_go(elapsed));
    let finish = move || -> Option<Finish> {
        session.view.with(|view| view.seat(session.you.get())?.progress?.outcome?.finish())
    };
    let clock = move || match (finish(), is_done.get()) {
        (Some(finish), _) => format::time(finish.time_ms),
        (None, true) => format::time(session.last_move_time()),
        (None, false) => format::clock(running_time(session, elapsed)),
    };
    let board = move || match face_up.get() {
        true => untrack(|| playable(position, Signal::stored(None), move |run| session.slide(run))),
        false => view! {
            {face_down(start.size())}
            <p class="countdown" role="timer">{changing(move || seconds.get())}</p>
        }
        .into_any(),
    };
    let hidden = RwSignal::new(false);
    let is_over = move || is_done.get() || session.gave_up.get() || session.phase.get() == Phase::Settling;
    view! {
        <main class="live" class:over=is_over class:no-rivals=move || hidden.get()>
            <h1 class="unseen">"Race"</h1>
            <div class="tools">
                <button class="quiet" on:click=move |_| hidden.update(|hidden| *hidden = !*hidden)>
                    {changing(move || if hidden.get() { "Show rivals" } else { "Hide rivals" })}
                </button>
                <span hidden=move || is_over() || !face_up.get()>
                    {confirming("Give up", "Really give up?", None, move || session.give_up())}
                </span>
                <a class="quiet" href="/" hidden=move || !is_over()>"Leave"</a>
            </div>
            {rivals(session, true)}
            <p class="news">
                <span role="status">{changing(move || news(session, is_done.get()))}</span>
                <b>{changing(move || time_left(session, elapsed))}</b>
            </p>
            <div class="score">
                <div>
                    <b class="clock">{changing(clock)}</b>
                    <span class="moves">{changing(move || session.own.get().map(|(_, moves)| format::count(moves, "move")))}</span>
                </div>
            </div>
            <div class="arena">{changing(board)}</div>
        </main>
    }
    .into_any()
}

fn watching(session: Session, elapsed: Elapsed) -> AnyView {
    let why = session
        .view
        .with_untracked(|view| view.watcher(session.you.get_untracked()).map(|watcher| watcher.why));
    let clock = move || match session.phase.get() {
        Phase::Countdown => seconds_to_go(elapsed).map(|seconds| seconds.to_string()),
        _ => Some(format::clock(running_time(session, elapsed))),
    };
    let content = view! {
        <main class="watching">
            <h1 class="clock">{changing(clock)}</h1>
            <p class="hint">
                {why.map(why_watching)}
                {(why != Some(Watching::Chose)).then_some(" You can take a seat in the rematch.")}
            </p>
            <p class="news">
                <span role="status">{changing(move || session.view.with(first_finisher))}</span>
                <b>{changing(move || time_left(session, elapsed))}</b>
            </p>
            {rivals(session, false)}
        </main>
    };
    frame("Watching", content.into_any())
}
