//! What the races in memory hold that the database does not.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
};

use race::{Millis, Phase};

use crate::clock;

/// A save that fails is tried again sooner than this, so saves count as failing for as long as one keeps doing so.
const FAILURE_LASTS_MS: Millis = 3_000;

/// Each of its counts has a clone for each race that is waiting to be saved.
#[derive(Default)]
pub struct Backlog {
    lobbies: Arc<()>,
    running: Arc<()>,
    results: Arc<()>,
    failed_at: AtomicI64,
}

/// Counts a race in the backlog until it is dropped.
pub struct Waiting {
    _counted: Arc<()>,
}

impl Waiting {
    /// Leaves the race in the backlog for good, since it will never be saved.
    pub fn give_up(self) {
        std::mem::forget(self);
    }
}

impl Backlog {
    pub fn add(&self, phase: Phase) -> Waiting {
        let count = match phase {
            Phase::Lobby => &self.lobbies,
            Phase::Countdown | Phase::Live | Phase::Settling => &self.running,
            Phase::Ended => &self.results,
        };
        Waiting { _counted: count.clone() }
    }

    pub fn note_failure(&self) {
        self.failed_at.store(clock::now(), Relaxed);
    }

    pub fn is_failing(&self) -> bool {
        clock::now() - self.failed_at.load(Relaxed) < FAILURE_LASTS_MS
    }

    /// Says what would be lost if the server ended now, if anything would.
    pub fn check_empty(&self) -> Result<(), Lost> {
        let [results, running, lobbies] =
            [&self.results, &self.running, &self.lobbies].map(|count| Arc::strong_count(count) - 1);
        if results + running + lobbies > 0 {
            return Err(Lost { results, running, lobbies });
        }
        Ok(())
    }
}

/// How many races of each kind were not saved.
#[derive(Debug, thiserror::Error)]
pub struct Lost {
    results: usize,
    running: usize,
    lobbies: usize,
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut losses = Vec::new();
        for (count, what, one, many) in [
            (self.results, "", "result", "results"),
            (self.running, "the latest of ", "running race", "running races"),
            (self.lobbies, "the latest of ", "lobby", "lobbies"),
        ] {
            if count > 0 {
                losses.push(format!("{what}{count} {}", if count == 1 { one } else { many }));
            }
        }
        write!(
            f,
            "the database did not take every save before the stop, so this is lost: {}",
            losses.join(", ")
        )
    }
}
