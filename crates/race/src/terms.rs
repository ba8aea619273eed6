use std::ops::RangeInclusive;

use puzzle::{Shuffle, Size};
use serde::{Deserialize, Serialize};

use crate::{Day, Millis, Occasion, Refusal};

/// How long before GO the lobby closes.
pub const COUNTDOWN_MS: Millis = 3_000;
/// How long an absent seat holds up the start, and an absent host keeps the role.
pub const ABSENCE_MS: Millis = 60_000;
/// How long a race waits for its seats after an outage of the server.
pub const RETURN_MS: u32 = 15_000;
/// A move asks for no [`Effect::Save`](crate::Effect::Save). A server stores the race this long after one anyway, so
/// that a crash costs little to a seat that never comes back.
pub const SAVE_MOVES_MS: Millis = 3_000;
/// How long a player with no socket counts as present after a poll.
pub const POLL_PRESENCE_MS: Millis = 5_000;

/// How many pacers one table may have, if it has the seats for them.
pub const MOST_PACERS: usize = 7;
const QUICK_SEATS: usize = 4;

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// To change it deals a new board.
    pub size: Size,
    /// To change it deals a new board too.
    pub shuffle: Shuffle,
    /// How long after GO moves count, if nobody finishes.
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

    /// What a table of this size starts with: a full shuffle, and a time limit and a wait that suit it.
    pub fn for_size(size: Size) -> Self {
        Self {
            size,
            shuffle: Shuffle::Full,
            time_limit_ms: size.pick([120_000, 300_000, 600_000, 900_000]),
            wait_ms: Some(size.pick([30_000, 60_000, 90_000, 120_000])),
        }
    }

    /// Gives the settings back if both durations are in range. Call it on any that come from a client.
    pub fn checked(self) -> Result<Self, Refusal> {
        let in_range = |ms| Self::DURATIONS_MS.contains(&ms);
        if !in_range(self.time_limit_ms) || !self.wait_ms.is_none_or(in_range) {
            return Err(Refusal::BadDuration);
        }
        Ok(self)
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
    /// It opens as soon as places are fixed.
    AtEnd,
    /// It opens at the end, or at this instant if that is later.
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
    /// The part that a host may change in the lobby.
    pub settings: Settings,
    /// How many seats must be ready for the race to start. Pacers and ghosts count.
    pub least_seats: usize,
    /// Whoever comes once this many seats are taken can only watch.
    pub most_seats: usize,
    /// Whoever comes once this many are watching is refused, unless one of them has left.
    pub most_watchers: usize,
    /// The longest log that one seat may have.
    pub most_moves: usize,
    /// The longest name that may be typed, as [`Name::chars`](crate::Name::chars) counts it.
    pub most_name_chars: usize,
    /// How much earlier than its arrival a finish may say that it was made.
    pub allowance_ms: u32,
    /// A finish that averages more moves a second than this, from GO, is unrated.
    pub speed_limit: u32,
    /// The race moves no rating, whoever plays. [`Race::is_friendly`](crate::Race::is_friendly) has the other
    /// reasons.
    pub friendly: bool,
    /// When the view shows the seed.
    pub seed_opens: Opens,
    /// When the view shows each seat's moves.
    pub routes_open: Opens,
    /// When the view shows the route of the board's Fewest or Par.
    pub claim_opens: Opens,
    /// What the race is for, which decides how its lobby works.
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
    /// The terms of a quick match, with these terms' limits. Strangers see only generated names.
    pub fn quick(&self, size: Size) -> Self {
        Self {
            occasion: Occasion::Quick,
            settings: Settings::for_size(size),
            most_seats: QUICK_SEATS,
            generated_names: true,
            ..self.clone()
        }
    }

    /// The terms of one player's attempt at a day's board, with these terms' limits. All that would spoil the
    /// board stays secret until midnight.
    pub fn daily(&self, size: Size, day: Day, is_first: bool) -> Self {
        let midnight = Opens::NotBefore(day.ends_at());
        Self {
            occasion: Occasion::Daily { day, is_first },
            settings: Settings::for_size(size),
            least_seats: 1,
            most_seats: 1,
            friendly: true,
            seed_opens: midnight,
            routes_open: midnight,
            claim_opens: midnight,
            ..self.clone()
        }
    }

    /// Whatever the occasion was, its rematch is a table with a new board.
    pub(crate) fn rematch(&self) -> Self {
        if self.occasion.rules().rematch_keeps_terms {
            return self.clone();
        }
        Self {
            settings: self.settings,
            most_watchers: self.most_watchers,
            most_moves: self.most_moves,
            most_name_chars: self.most_name_chars,
            allowance_ms: self.allowance_ms,
            speed_limit: self.speed_limit,
            generated_names: self.generated_names,
            ..Self::default()
        }
    }

    /// Whether this many moves in this time break the speed limit. To be exactly at the limit does not.
    pub fn is_too_fast(&self, moves: usize, time_ms: u32) -> bool {
        moves as u64 * 1_000 > u64::from(self.speed_limit) * u64::from(time_ms)
    }
}
