//! A finished race, with all that a stranger needs to check it. `docs/formats.md` defines it.

mod check;
mod fault;

use puzzle::{Board, Claim, Distance, Route, Seed};
use serde::{Deserialize, Serialize};

pub use self::{
    check::Proof,
    fault::{Fault, Reason, SeatLabel},
};
use crate::{Ending, Figure, Finish, MemberId, Millis, RaceId, Settings, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub race: RaceId,
    pub go: Millis,
    pub dealer: u32,
    pub seed: Option<Seed>,
    pub commitment: Option<String>,
    pub settings: Settings,
    pub speed_limit: u32,
    pub allowance_ms: u32,
    pub board: Board,
    pub claim: Claimed,
    /// The first finish within the speed limit, or later if the server was down then.
    pub wait_began_ms: Option<u32>,
    pub ending: Ending,
    /// Best first, and unrated last.
    pub seats: Vec<Seat>,
}

impl Record {
    pub const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Fewest,
    Par,
}

impl Kind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Fewest => "Fewest",
            Self::Par => "Par",
        }
    }
}

/// A [`Claim`] that nobody has checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claimed {
    pub kind: Kind,
    pub moves: usize,
    pub route: Route,
}

impl From<&Claim> for Claimed {
    fn from(claim: &Claim) -> Self {
        let Figure { kind, moves } = claim.into();
        Self { kind, moves, route: claim.route().clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub seat: MemberId,
    pub name: String,
    pub person: bool,
    /// How long it waited for another seat's head start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_ms: u32,
    pub place: Option<usize>,
    pub finish: Option<Finish>,
    pub gave_up: bool,
    pub moves: usize,
    pub distance: Distance,
    /// Where its route ends.
    pub position: Board,
    pub route: Route,
    pub times: Vec<u32>,
}
