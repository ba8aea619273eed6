//! One clock for several solves, which can be run, stepped and dragged.

use leptos::prelude::*;
use race::Millis;

use super::traces::Trace;
use crate::platform::{clock, events::every};

const TICK_MS: u32 = 33;
/// Each speed in quarters, with its sign.
pub const SPEEDS: [(Millis, &str); 5] = [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×")];
const REAL_SPEED: Millis = 4;
/// A game alone has its first move at 0, so the clock starts just before.
pub const START: Millis = -1;

/// The instant of the move before the last that has been made by `now`.
fn step_back(instants: &[Millis], now: Millis) -> Millis {
    let last_made = instants.iter().copied().filter(|&at| at <= now).max().unwrap_or(START);
    instants.iter().copied().filter(|&at| at < last_made).max().unwrap_or(START)
}

/// The instant of the next move.
fn step_on(instants: &[Millis], now: Millis) -> Option<Millis> {
    instants.iter().copied().filter(|&at| at > now).min()
}

/// A replay's clock, which runs for as long as the component that made it lives.
#[derive(Clone, Copy)]
pub struct Replay {
    pub time: RwSignal<Millis>,
    pub is_playing: RwSignal<bool>,
    /// One of [`SPEEDS`].
    pub speed: RwSignal<Millis>,
    pub end: Millis,
    /// The time of every move of every solve.
    instants: StoredValue<Vec<Millis>>,
}

impl Replay {
    pub fn new(solves: &[Trace]) -> Self {
        let instants: Vec<Millis> =
            solves.iter().flat_map(|solve| &solve.times).map(|&at| at.into()).collect();
        let replay = Self {
            time: RwSignal::new(START),
            is_playing: RwSignal::new(false),
            speed: RwSignal::new(REAL_SPEED),
            end: instants.iter().copied().max().unwrap_or(0),
            instants: StoredValue::new(instants),
        };
        let mut ticked = clock::now();
        every(TICK_MS, move || {
            let passed = clock::now() - ticked;
            ticked += passed;
            replay.advance(passed);
        });
        replay
    }

    fn advance(self, passed: Millis) {
        if self.is_playing.get_untracked() {
            let time = self.time.get_untracked() + passed * self.speed.get_untracked() / REAL_SPEED;
            self.time.set(time.min(self.end));
            self.is_playing.set(time < self.end);
        }
    }

    /// Stops at an instant.
    pub fn go_to(self, time: Millis) {
        self.is_playing.set(false);
        self.time.set(time);
    }

    pub fn step_back(self) {
        self.go_to(step_back(&self.instants.read_value(), self.time.get_untracked()));
    }

    pub fn step_on(self) {
        self.go_to(step_on(&self.instants.read_value(), self.time.get_untracked()).unwrap_or(self.end));
    }

    /// Plays or pauses. At the end, it plays from the start.
    pub fn toggle(self) {
        if self.time.get_untracked() == self.end {
            self.time.set(START);
        }
        self.is_playing.update(|is_playing| *is_playing = !*is_playing);
    }
}

#[test]
fn a_step_either_way_changes_the_boards_by_one_instant() {
    let instants = [300, 0, 100, 100];
    assert_eq!(
        [START, 0, 150, 300].map(|now| step_on(&instants, now)),
        [Some(0), Some(100), Some(300), None]
    );
    assert_eq!([START, 0, 150, 300].map(|now| step_back(&instants, now)), [START, START, 0, 100]);
}
