//! A running race, for a seat.

use leptos::prelude::*;
use puzzle::Board;
use race::{Phase, client::Connection};
use routes::Page;

use super::News;
use crate::{
    play::race::{RaceClock, Session},
    text::{self, t},
    ui::{Confirm, FaceDownBoard, PlayableBoard, Rivals, set_title},
};

fn news(session: Session, clock: RaceClock, is_done: bool) -> Option<String> {
    if let Some(trouble) = session.trouble.get() {
        return Some(trouble);
    }
    let is_offline = session.connection.get() == Connection::Reconnecting;
    let is_unsent = is_done && session.own_seat().and_then(|seat| seat.progress?.outcome).is_none();
    if is_unsent {
        return Some(if is_offline { t!(race_finish_unsent) } else { t!(race_finish_sending) });
    }
    match session.phase.get() {
        Phase::Countdown => return Some(text::live::briefing(&session.view.read(), session.you.get())),
        Phase::Settling if is_offline => return Some(t!(race_settling_offline)),
        Phase::Settling | Phase::Ended => return Some(t!(race_settling)),
        Phase::Lobby | Phase::Live => {}
    }
    if session.is_everybody_done() {
        Some(t!(race_placing))
    } else if is_done {
        Some(t!(race_done))
    } else if session.gave_up.get() {
        Some(t!(race_gave_up))
    } else if clock.origin().is_none() {
        Some(t!(race_from_first_move))
    } else {
        session.view.with(text::live::first_finisher)
    }
}

/// The player's own board, under their clock and their rivals.
#[component]
pub fn Playing(
    session: Session,
    /// The player's position as this screen opens.
    start: Board,
    clock: RaceClock,
    face_up: Memo<bool>,
) -> impl IntoView {
    set_title(&t!(race));
    // This is no memo, since a second tap in the same instant must see the first one's move.
    let position = Signal::derive(move || session.own.get().map_or(start, |own| own.position));
    let is_done = Memo::new(move |_| position.get().is_done());
    let is_over = move || is_done.get() || session.gave_up.get() || session.phase.get() == Phase::Settling;
    let finish = Memo::new(move |_| session.own_seat()?.progress?.outcome?.finish());
    let time = move || match finish.get() {
        Some(finish) => text::time(finish.time_ms),
        None if is_done.get() => text::time(clock.at_last_move()),
        None => text::clock(clock.running()),
    };
    let is_alone = session.view.read_untracked().seats.len() == 1;
    let give_up = move || session.give_up();
    let hides_rivals = RwSignal::new(false);
    view! {
        <main class="live" translate="no" class:over=is_over class:no-rivals=move || hides_rivals.get()>
            <h1 class="unseen">{t!(race)}</h1>
            <div class="tools">
                <button class="quiet" class:unused=is_alone on:click=move |_| hides_rivals.set(!hides_rivals.get())>
                    {move || if hides_rivals.get() { t!(rivals_show) } else { t!(rivals_hide) }}
                </button>
                <Show when=move || face_up.get() && !is_over()>
                    <Confirm
                        text=t!(race_give_up)
                        warning=t!(race_give_up_warning)
                        agree=t!(race_give_up_agree)
                        on_confirm=give_up
                    />
                </Show>
                <a class="quiet" href=Page::Home.to_string() hidden=move || !is_over()>{t!(race_leave)}</a>
            </div>
            <Rivals race=session.view you=session.you.get_untracked() face_up paged=true />
            <News text=move || news(session, clock, is_done.get()) clock />
            <div class="score">
                <div>
                    <b class="clock">{time}</b>
                    <span class="moves">{move || session.own.get().map(|own| text::moves(own.moves))}</span>
                </div>
            </div>
            <div class="arena">
                <Show when=move || face_up.get() fallback=move || view! { <Countdown start clock /> }>
                    <PlayableBoard position on_slide=Callback::new(move |run| session.slide(run)) />
                </Show>
            </div>
        </main>
    }
}

#[component]
fn Countdown(start: Board, clock: RaceClock) -> impl IntoView {
    let seconds = Memo::new(move |_| clock.seconds_to_go());
    view! {
        <FaceDownBoard size=start.size() />
        <p class="countdown" class:long={move || seconds.get() > Some(99)} role="timer">
            {move || seconds.get().map(|seconds| seconds.to_string())}
        </p>
    }
}
