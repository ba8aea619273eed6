//! What a race is for. Every occasion is the same race, on other terms.
//!
//! A race never tests which occasion it is. It asks for the occasion's [`Rules`], so a new occasion is
//! one more arm in `Occasion::rules`, and a function that makes its terms.

use serde::{Deserialize, Serialize};

use crate::{GhostId, Millis, practice::Practice};

/// The length of every [`Day`], since Unix time has no leap seconds.
pub const DAY_MS: Millis = 24 * 60 * 60 * 1_000;

/// How a race came about. It is part of the race's [`Terms`](crate::Terms).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// A host and their friends. No other occasion has a host.
    #[default]
    Table,
    /// Strangers who were matched, and who start without saying that they are ready.
    Quick,
    /// One player against a recorded solve.
    Ghost(Challenge),
    /// One player's attempt at the day's board, which stays secret until the day ends.
    Daily {
        /// The day whose board it is.
        day: Day,
        /// This is the player's first attempt at it, and so the one that counts.
        is_first: bool,
    },
}

/// All that a race does differently on one occasion, beyond the limits in its terms.
#[derive(Default)]
pub(crate) struct Rules {
    /// The earliest comer may change the settings, seat pacers and start the race.
    pub has_host: bool,
    /// To be in the lobby is to be ready, and the race starts by itself once players have gathered.
    pub gathers: bool,
    /// The players did not choose each other, so none may learn a name that another typed elsewhere.
    pub has_strangers: bool,
    /// Until this day ends, nobody but the first comer may join, and the result gives the claim's figure.
    pub sealed_on: Option<Day>,
    /// The player has seen this board before, so a ghost that is made of their solve is practice.
    pub is_repeat: bool,
    /// The rematch has the same terms, and not those of a new table.
    pub rematch_keeps_terms: bool,
}

impl Occasion {
    pub(crate) fn rules(self) -> Rules {
        let plain = Rules::default();
        match self {
            Self::Table => Rules { has_host: true, rematch_keeps_terms: true, ..plain },
            Self::Quick => Rules { gathers: true, has_strangers: true, ..plain },
            Self::Ghost(challenge) => Rules { is_repeat: challenge.is_repeat, ..plain },
            Self::Daily { day, is_first } => Rules { sealed_on: Some(day), is_repeat: !is_first, ..plain },
        }
    }

    /// Whether the clocks wait for the player's first move, and do not start at GO.
    pub fn is_from_first_move(self) -> bool {
        matches!(self, Self::Ghost(Challenge { from_first_move: true, .. }))
    }
}

/// A try at beating somebody's solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The ghost that is being raced.
    pub ghost: GhostId,
    /// Both clocks wait for the challenger's first move, as a clock does alone.
    pub from_first_move: bool,
    /// Why the ghost's solve was practice, if it was.
    pub practice: Option<Practice>,
    /// The challenger has played this board before.
    pub is_repeat: bool,
}

/// A day of UTC, counted from the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    /// The day that an instant in Unix milliseconds falls on.
    pub fn of(instant: Millis) -> Self {
        Self(instant.div_euclid(DAY_MS))
    }

    /// The day that ended as this one began.
    pub fn before(self) -> Self {
        Self(self.0 - 1)
    }

    /// The midnight that ends it, which is the first instant of the next day.
    pub fn ends_at(self) -> Millis {
        (self.0 + 1) * DAY_MS
    }
}
