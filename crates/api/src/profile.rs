use puzzle::{Shuffle, Size};
use race::{CarryCode, Millis, RaceId, Tag};
use serde::{Deserialize, Serialize};

use crate::{GhostSummary, Invite};

/// All that the server holds on a player. Only they can see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub tag: Tag,
    /// The player's name, as the leaderboards show it.
    pub shown_as: String,
    /// The typed name that they have agreed to show.
    pub public_name: Option<String>,
    /// The operator has taken their name, or them, off the leaderboards.
    pub name_hidden: bool,
    pub barred: bool,
    pub ratings: Vec<RatingHistory>,
    pub bests: Vec<Best>,
    /// The latest, newest first.
    pub races: Vec<PastRace>,
    /// The latest solves that they have sent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ghosts: Vec<GhostSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingHistory {
    pub size: Size,
    pub rating: i32,
    pub provisional: bool,
    pub races: u32,
    /// Before the latest races, then after each, oldest first.
    pub history: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub size: Size,
    pub shuffle: Shuffle,
    pub time_ms: u32,
    /// `None` once the race has expired.
    pub race: Option<RaceId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRace {
    pub race: RaceId,
    pub go: Millis,
    pub size: Size,
    pub place: Option<u32>,
    pub seats: u32,
    pub time_ms: Option<u32>,
    pub rating_change: Option<i32>,
}

impl PastRace {
    /// How many come at a time.
    pub const PAGE: usize = 20;
}

/// A code that carries the player to another device, and a link that holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    pub code: CarryCode,
    pub link: Invite,
}

impl Carry {
    pub const LIFE_MS: Millis = 10 * 60 * 1_000;
}

/// What a device would leave behind if it used a carry code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CarryCheck {
    /// The code leads to the player who asks, so using it would change nothing.
    pub is_own_code: bool,
    /// They have a race, ended or not, or a rating, a best time or a daily attempt that one has left.
    pub has_races: bool,
    /// They have sent a solve, whose tries only they can see.
    pub has_ghosts: bool,
    /// They have chosen a name for the leaderboards.
    pub has_public_name: bool,
}
