//! A led table's running race, for its host and whoever else watches.

use leptos::prelude::*;
use race::Phase;

use super::{field::RaceTrack, watching::why_watching};
use crate::{
    pages::race::host_controls::{EndNow, LedPeople},
    platform::document::use_window_size,
    play::race::{RaceClock, Session, featured},
    text::{self, t},
    ui::{BoardView, FaceDownBoard, Frame, Keyed, Problem, in_halves},
};

const LANES: usize = 10;
/// On a phone the board goes under the track.
const PHONE_LANES: usize = 6;

/// The leaders on the track, and one board large enough for a room.
#[component]
pub fn Projector(session: Session, clock: RaceClock, face_up: Memo<bool>) -> impl IntoView {
    let heading = text::table::round(untrack(|| session.table())).unwrap_or_else(|| t!(race));
    let is_counting = move || session.phase.get() == Phase::Countdown;
    let time = Memo::new(move |_| match clock.seconds_to_go().filter(|_| is_counting()) {
        Some(seconds) => seconds.to_string(),
        None => text::minutes(clock.remaining()),
    });
    let done = move || {
        if session.phase.get() == Phase::Settling || session.is_everybody_done() {
            return t!(race_placing);
        }
        t!(lead_count_done, done = session.scene.read().counts.finished, players = session.seat_count())
    };
    let is_urgent = move || clock.last_seconds().is_some();
    let seconds = Signal::derive(move || if is_counting() { time.get() } else { String::new() });
    let window = use_window_size();
    let code = session.view.read_untracked().code;
    view! {
        <Frame title=t!(watching) class="projector">
            <header>
                <h1>{heading}</h1>
                <p class="hint">{done}</p>
                <b class="clock" class:urgent=is_urgent role="timer">{move || time.get()}</b>
            </header>
            <RaceTrack session room=move || if window.get().is_large() { LANES } else { PHONE_LANES } />
            <Featured session face_up seconds />
            <footer>
                <Problem trouble=session.trouble />
                <p class="hint">{move || why_watching(session).filter(|_| !session.is_host())}</p>
                <p class="hint code" hidden=move || session.view.read().locked || !session.is_host()>
                    {t!(lead_join_next)} " " <b>{in_halves(code)}</b>
                </p>
                <LedPeople session />
                <EndNow session />
            </footer>
        </Frame>
    }
}

/// The board of whoever looks like finishing next. In the countdown it has the `seconds` over its back.
#[component]
fn Featured(session: Session, face_up: Memo<bool>, seconds: Signal<String>) -> impl IntoView {
    let (start, _) = session.view.read_untracked().start()?;
    let seat = Memo::new(move |on_show: Option<&_>| {
        featured(&session.view.read(), &session.followed(), on_show.copied().flatten())
            .filter(|_| face_up.get())
    });
    let show = move |seat| match seat {
        None => view! {
            <p></p>
            <FaceDownBoard size=start.size() />
            <p class="countdown" aria-hidden="true"><span>{move || seconds.get()}</span></p>
        }
        .into_any(),
        Some(seat) => {
            let progress = move || session.view.read().seat(seat)?.progress;
            let position = Signal::derive(move || progress().map_or(start, |progress| progress.position));
            view! {
                <p>{move || t!(lead_featured, name = text::isolated(&session.name_of(seat)))}</p>
                <BoardView position />
            }
            .into_any()
        }
    };
    Some(view! { <div class="featured"><Keyed on=move || seat.get() children=show /></div> })
}
