//! What the home page is told.

use serde::{Deserialize, Serialize};

/// What is going on, as it concerns one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Home {
    /// How many others are there and waiting for a quick match, at each size.
    pub waiting: [usize; 4],
    /// The player's days in a row with a daily board finished. It is at least the streak in [`Daily`](crate::Daily).
    pub streak: u32,
    /// Whether they have finished a first attempt at one of today's boards.
    pub has_finished_today: bool,
}
