//! Notices that a phone has slept, or that its date has been changed.

use race::Millis;

/// A smaller jump between the steady clock and the date is only their rounding.
const LEAST_JUMP_MS: Millis = 100;

/// Watches the drift: the device's date less its steady clock.
pub struct SleepWatch {
    drift: Millis,
    was_hidden: bool,
    slept: Millis,
}

impl SleepWatch {
    pub fn new(drift: Millis) -> Self {
        Self { drift, was_hidden: false, slept: 0 }
    }

    /// Takes a reading, and says whether either clock has jumped since the last.
    pub fn has_jumped(&mut self, drift: Millis, is_hidden: bool) -> bool {
        let jump = drift - self.drift;
        let has_jumped = jump.abs() > LEAST_JUMP_MS;
        // Only a page that has been out of view can have slept.
        if has_jumped && self.was_hidden {
            self.slept += jump.max(0);
        }
        self.drift = drift;
        self.was_hidden = is_hidden;
        has_jumped
    }

    /// How long the date says that the page slept, to show until the server has set the clock.
    pub fn slept(&self) -> Millis {
        self.slept
    }

    /// Call it once the server has set the clock.
    pub fn forget(&mut self) {
        self.slept = 0;
    }
}

#[test]
fn only_a_jump_while_out_of_view_counts_as_sleep() {
    let mut watch = SleepWatch::new(0);
    assert!(!watch.has_jumped(60, false));
    assert!(watch.has_jumped(3_600_060, true));
    assert_eq!(watch.slept(), 0);
    assert!(watch.has_jumped(3_605_060, false));
    assert_eq!(watch.slept(), 5_000);
}
