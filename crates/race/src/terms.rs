use std::ops::RangeInclusive;

use puzzle::{Shuffle, Size};
use serde::{Deserialize, Serialize};

use crate::{Millis, Occasion, Refusal};

pub const COUNTDOWN_MS: Millis = 3_000;
/// How long an absent seat holds up the start, and an absent host keeps the role.
pub const ABSENCE_MS: Millis = 60_000;
/// How long a race waits for its seats after an outage of the server.
pub const RETURN_MS: u32 = 15_000;
/// How long a player with no socket counts as present after a poll.
pub const POLL_PRESENCE_MS: Millis = 5_000;

pub const MOST_PACERS: usize = 7;

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub size: Size,
    pub shuffle: Shuffle,
    pub time_limit_ms: u32,
    /// How long the others have after the first finish. `None` waits for everyone.
    pub wait_ms: Option<u32>,
}

impl Settings {
    /// The least that the time limit or the wait may be.
    pub const SHORTEST_MS: u32 = 1_000;
    /// The most that the time limit or the wait may be, and the longest solve that can become a ghost.
    pub const LONGEST_MS: u32 = 3_600_000;
    const DURATIONS_MS: RangeInclusive<u32> = Self::SHORTEST_MS..=Self::LONGEST_MS;

    pub fn for_size(size: Size) -> Self {
        Self {
            size,
            shuffle: Shuffle::Full,
            time_limit_ms: size.pick([120_000, 300_000, 600_000, 900_000]),
            wait_ms: Some(size.pick([30_000, 60_000, 90_000, 120_000])),
        }
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        let in_range = |ms| Self::DURATIONS_MS.contains(&ms);
        (in_range(self.time_limit_ms) && self.wait_ms.is_none_or(in_range))
            .then_some(self)
            .ok_or(Refusal::BadDuration)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::for_size(Size::default())
    }
}

/// When something that would spoil a race may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opens {
    AtEnd,
    /// At the end, or at this instant if that is later.
    NotBefore(Millis),
}

impl Opens {
    pub(crate) fn instant(self) -> Option<Millis> {
        match self {
            Self::AtEnd => None,
            Self::NotBefore(instant) => Some(instant),
        }
    }
}

/// All the rules that a race is run by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub settings: Settings,
    pub least_seats: usize,
    pub most_seats: usize,
    pub most_watchers: usize,
    /// The longest log that one seat may have.
    pub most_moves: usize,
    pub most_name_chars: usize,
    /// How much earlier than its arrival a finish may say that it was made.
    pub allowance_ms: u32,
    /// In moves a second, averaged from GO.
    pub speed_limit: u32,
    pub friendly: bool,
    pub seed_opens: Opens,
    pub routes_open: Opens,
    pub claim_opens: Opens,
    #[serde(default)]
    pub occasion: Occasion,
    /// Whoever comes now can only watch.
    #[serde(default)]
    pub locked: bool,
    /// No typed name is shown.
    #[serde(default)]
    pub generated_names: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            least_seats: 2,
            most_seats: 40,
            most_watchers: 400,
            most_moves: 50_000,
            most_name_chars: 40,
            allowance_ms: 2_000,
            speed_limit: 60,
            friendly: false,
            seed_opens: Opens::AtEnd,
            routes_open: Opens::AtEnd,
            claim_opens: Opens::AtEnd,
            occasion: Occasion::Table,
            locked: false,
            generated_names: false,
        }
    }
}

impl Terms {
    pub fn is_too_fast(&self, moves: usize, time_ms: u32) -> bool {
        moves as u64 * 1_000 > u64::from(self.speed_limit) * u64::from(time_ms)
    }
}
