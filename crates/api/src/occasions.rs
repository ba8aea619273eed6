//! What the pages of quick match, the daily board and a ghost are told.

use puzzle::{Dealt, Size};
use race::{Day, Figure, GhostId, Millis, RaceId, Solve, solo::Practice};
use serde::{Deserialize, Serialize};

use crate::{Invite, Ranking};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seeking {
    pub race: RaceId,
    /// How many are there and waiting, at each size.
    pub waiting: [usize; 4],
}

/// Today's board of one size, as one player may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    pub now: Millis,
    pub commitment: String,
    pub attempt: Option<DailyAttempt>,
    /// Once the attempt is over.
    pub figure: Option<Figure>,
    /// Days in a row with a first attempt finished at any size, up to today or yesterday.
    pub streak: u32,
    pub ranking: Ranking,
    pub yesterday: Option<Dealt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyAttempt {
    pub race: RaceId,
    /// `None` until it is over.
    pub moves: Option<u32>,
    /// `None` unless it was finished within the speed limit.
    pub time_ms: Option<u32>,
}

/// The solve to make a ghost of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The caller's seat in this race.
    Race(RaceId),
    /// One that only the device has.
    Solve(Solve),
}

/// All that a ghost's page shows. The board is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GhostPage {
    pub ghost: GhostSummary,
    pub name: String,
    pub moves: usize,
    pub from_first_move: bool,
    pub practice: Option<Practice>,
    pub invite: Invite,
    /// The latest, for its sender alone.
    pub tries: Option<Vec<Try>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GhostSummary {
    pub id: GhostId,
    pub size: Size,
    pub time_ms: u32,
    pub tries: u32,
}

/// Somebody else's race against a ghost, once it has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub race: RaceId,
    pub name: String,
    pub time_ms: Option<u32>,
    /// `None` if it was unrated.
    pub place: Option<u32>,
    pub is_repeat: bool,
}
