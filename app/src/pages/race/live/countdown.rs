//! The seconds before GO, and the last ones before the end.

use leptos::prelude::*;
use puzzle::{Board, Size};
use race::{Millis, Phase};

use crate::{
    platform::{announcer::announce, effect},
    play::race::{RaceClock, Session},
    services::feedback::{Cue, cue},
    text::{self, t},
    ui::{BoardView, FaceDownBoard, Keyed},
};

/// A longer wait, for another's head start, is counted aloud only from here.
const COUNTED_SECONDS: Millis = 3;

/// Sounds and announces the countdown's last seconds, and GO after them.
pub fn count_aloud(session: Session, clock: RaceClock) {
    let count = Memo::new(move |_| {
        let is_counting = session.phase.get() == Phase::Countdown;
        is_counting.then(|| clock.seconds_to_go()).flatten().filter(|&seconds| seconds <= COUNTED_SECONDS)
    });
    effect(move |was_counting: Option<bool>| {
        let count = count.get();
        if let Some(seconds) = count {
            cue(Cue::Count);
            announce(&seconds.to_string());
        } else if was_counting == Some(true) && session.phase.get_untracked() == Phase::Live {
            cue(Cue::Go);
            announce(&t!(race_go));
        }
        count.is_some()
    });
}

/// Ticks through the last seconds, and says once how many there are.
pub fn tick_aloud(last_seconds: Memo<Option<u32>>) {
    effect(move |was_ticking: Option<bool>| {
        let Some(seconds) = last_seconds.get() else { return false };
        cue(Cue::Hurry);
        if was_ticking != Some(true) {
            announce(&t!(race_seconds_left, seconds));
        }
        true
    });
}

/// The count, over the face-down board.
#[component]
pub fn Countdown(size: Size, clock: RaceClock) -> impl IntoView {
    let seconds = Memo::new(move |_| clock.seconds_to_go());
    view! {
        <FaceDownBoard size />
        <p class="countdown" class:long={move || seconds.get() > Some(99)} role="timer">
            <Keyed on=move || seconds.get() let:seconds>
                <span>{seconds.map(|seconds| seconds.to_string())}</span>
            </Keyed>
        </p>
    }
}

/// The board as it must end, with what there is to know before GO.
#[component]
pub fn Briefing(session: Session, size: Size) -> impl IntoView {
    view! {
        <div class="briefing">
            <BoardView position=Board::done(size) />
            <p role="status">{move || text::live::briefing(&session.view.read(), session.you.get())}</p>
        </div>
    }
}
