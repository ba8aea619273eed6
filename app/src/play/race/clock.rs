//! What a running race's clock shows, in milliseconds.

use leptos::prelude::*;
use race::{COUNTDOWN_MS, Millis, Phase, Stage, View};

use super::session::Session;
use crate::platform::events::every;

const TICK_MS: u32 = 33;
/// A time limit is on show once it is this near.
const WARNING_MS: u32 = 30_000;
/// The clock turns urgent for so long at the end.
const URGENT_MS: u32 = 10_000;

fn deadline(view: &View) -> u32 {
    match view.stage {
        Stage::Racing { deadline_ms, .. } => deadline_ms,
        Stage::Lobby | Stage::Ended(_) => view.settings.time_limit_ms,
    }
}

/// A running race's clock, whose methods each follow the time. It lives as long as the component that started it.
#[derive(Clone, Copy)]
pub struct RaceClock {
    session: Session,
    /// The time since GO, kept fresh until everybody is done.
    elapsed: RwSignal<Option<Millis>>,
}

impl RaceClock {
    pub fn start(session: Session) -> Self {
        let elapsed = RwSignal::new(session.elapsed());
        every(TICK_MS, move || {
            if !untrack(|| session.is_everybody_done()) {
                elapsed.set(session.elapsed());
            }
        });
        Self { session, elapsed }
    }

    fn since_go(self) -> u32 {
        self.elapsed.get().unwrap_or(0).clamp(0, self.session.view.with(deadline).into()) as u32
    }

    /// How long after GO this clock starts. In a race that is timed from the first move, that is not
    /// known until then.
    pub fn origin(self) -> Option<u32> {
        let view = self.session.view.read();
        if !view.occasion.is_from_first_move() {
            return Some(0);
        }
        if self.session.own.read().is_some() {
            return self.session.move_times().map(|(first, _)| first);
        }
        // A watcher sees only that the first move has put off the time limit by as much.
        deadline(&view).checked_sub(view.settings.time_limit_ms).filter(|&origin| origin > 0)
    }

    /// The time on the clock now.
    pub fn running(self) -> u32 {
        let since_go = self.since_go();
        self.origin().map_or(0, |origin| since_go.saturating_sub(origin))
    }

    /// The time on the clock at the player's last move.
    pub fn at_last_move(self) -> u32 {
        let origin = self.origin().unwrap_or(0);
        self.session.move_times().map_or(0, |(_, last)| last.saturating_sub(origin))
    }

    /// The number that the countdown shows, which includes any head start that the player is giving.
    pub fn seconds_to_go(self) -> Option<Millis> {
        let starts = Millis::from(self.session.view.read().starts_ms(self.session.you.get()));
        let left = starts - self.elapsed.get()?.max(-COUNTDOWN_MS);
        Some(((left + 999) / 1_000).max(1))
    }

    /// Whether even the seat that gives the longest head start has begun. Until then, no other screen may show a board.
    pub fn has_everybody_begun(self) -> bool {
        let longest = self.session.view.read().seats.iter().map(|seat| seat.head_start_ms).max();
        self.session.phase.get() != Phase::Countdown && self.since_go() >= longest.unwrap_or(0)
    }

    /// How long is left, rounded up to a second.
    pub fn remaining(self) -> u32 {
        (self.session.view.with(deadline) - self.since_go()).next_multiple_of(1_000)
    }

    /// The same, once that matters.
    pub fn time_left(self) -> Option<u32> {
        let deadline = self.session.view.with(deadline);
        let has_wait_begun = deadline < self.session.view.read().settings.time_limit_ms;
        let left = self.remaining();
        let is_racing = self.session.phase.get() == Phase::Live && !self.session.is_everybody_done();
        let matters = is_racing && (has_wait_begun || left <= WARNING_MS);
        matters.then_some(left)
    }

    /// How many seconds are left, once they are the last.
    pub fn last_seconds(self) -> Option<u32> {
        self.time_left().filter(|&left| left <= URGENT_MS).map(|left| left / 1_000)
    }
}
