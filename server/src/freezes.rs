//! Noticing that the whole server has stood still: its process was stopped, or its machine was asleep.

use std::{sync::Mutex, time::Duration};

use race::Millis;
use tokio::time::sleep;

use crate::clock;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A longer gap between two looks is a freeze. The allowance covers a shorter one.
const GAP_MS: Millis = 700;
/// Freezes that are this close count as one, since a race may not have looked in between.
const JOINED_MS: Millis = 2_000;
/// A machine that is merely busy can cause a shorter freeze, which is not worth a line in the log.
const LOGGED_MS: Millis = 5_000;

static DETECTOR: Mutex<Detector> = Mutex::new(Detector::new());

/// A time in which the server heard nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Freeze {
    pub since: Millis,
    pub until: Millis,
}

struct Detector {
    running_at: Option<Millis>,
    latest: Option<Freeze>,
}

impl Detector {
    const fn new() -> Self {
        Self { running_at: None, latest: None }
    }

    /// Notes that the server is running, and gives its latest freeze.
    fn note(&mut self, now: Millis) -> Option<Freeze> {
        let before = self.running_at.replace(now)?;
        let gap_ms = now - before;
        if gap_ms > GAP_MS {
            let joined = self.latest.filter(|earlier| before - earlier.until <= JOINED_MS);
            self.latest = Some(Freeze { since: joined.map_or(before, |earlier| earlier.since), until: now });
        }
        if gap_ms >= LOGGED_MS {
            tracing::warn!(
                seconds = gap_ms / 1_000,
                "the server was frozen or asleep: races count an outage"
            );
        }
        self.latest
    }
}

/// Gives the latest freeze. Whoever asks first on waking finds it, so the answer never waits for a timer.
pub fn latest() -> Option<Freeze> {
    let mut detector = DETECTOR.lock().expect("no holder panics");
    detector.note(clock::now())
}

/// Says whether the server has woken from a freeze within this time.
pub fn ended_within(time: Duration) -> bool {
    latest().is_some_and(|freeze| clock::now() - freeze.until < time.as_millis() as Millis)
}

/// Keeps looking for ever, so that a quiet time is not taken for a freeze.
pub async fn keep_watch() {
    loop {
        latest();
        sleep(LOOK_EVERY).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_gap_is_a_freeze_and_one_hard_on_another_is_one_with_it() {
        let mut detector = Detector::new();
        assert_eq!([1_000, 1_700].map(|now| detector.note(now)), [None, None]);
        let first = Some(Freeze { since: 1_700, until: 4_000 });
        assert_eq!([4_000, 4_100].map(|now| detector.note(now)), [first, first]);
        let joined = Some(Freeze { since: 1_700, until: 6_000 });
        assert_eq!([6_000, 6_700, 7_400, 8_100].map(|now| detector.note(now)), [joined; 4]);
        assert_eq!(detector.note(9_000), Some(Freeze { since: 8_100, until: 9_000 }));
    }
}
