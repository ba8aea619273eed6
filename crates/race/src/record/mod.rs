//! A finished race, with all that a stranger needs to check it. `docs/formats.md` defines it.

mod check;
mod fault;

use puzzle::{Board, Claim, Distance, Route, Seed};
use serde::{Deserialize, Serialize};

pub use self::{
    check::Proof,
    fault::{Fault, Reason, SeatLabel},
};
pub use crate::figure::Kind;
use crate::{Ending, Figure, Finish, MemberId, Millis, RaceId, Settings, is_default};

/// What [`Race::record`](crate::Race::record) gives. Nothing in one that was read is to be believed until
/// [`check`](Self::check) has passed. Times are milliseconds from GO.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The format's version, which is [`Record::VERSION`] in any that this release writes.
    pub version: u32,
    /// The id of the race that it is of.
    pub race: RaceId,
    /// The instant of GO, in Unix milliseconds.
    pub go: Millis,
    /// The version of the dealer that turns the seed into the board.
    pub dealer: u32,
    /// A ghost's board may have come with none.
    pub seed: Option<Seed>,
    /// The hash that the lobby showed, if there is a seed.
    pub commitment: Option<String>,
    /// What the host chose.
    pub settings: Settings,
    /// A finish that averages more moves a second than this is unrated.
    pub speed_limit: u32,
    /// How late a finish could arrive and not be charged.
    pub allowance_ms: u32,
    /// The position that every seat started from.
    pub board: Board,
    /// The board's Fewest or Par.
    pub claim: Claimed,
    /// The time of the first finish within the speed limit, or later if the server was down then.
    pub wait_began_ms: Option<u32>,
    /// Why the race stopped.
    pub ending: Ending,
    /// They are best first, and unrated last.
    pub seats: Vec<Seat>,
}

impl Record {
    /// The only version of the format that this release writes and checks.
    pub const VERSION: u32 = 1;

    /// Cuts a crowd's record down to what a replay can show: the best five seats, and that of `you` with its two
    /// neighbours. What is left is true seat by seat, but [`check`](Self::check) cannot tell that seats are missing,
    /// and may pass or fail it.
    pub fn into_excerpt(mut self, you: Option<MemberId>) -> Self {
        const BEST: usize = 5;
        if self.seats.len() > crate::scene::MOST_SHOWN {
            let own = self.seats.iter().position(|seat| Some(seat.seat) == you);
            let is_kept = |nth: usize| nth < BEST || own.is_some_and(|own| own.abs_diff(nth) <= 1);
            self.seats = self
                .seats
                .into_iter()
                .enumerate()
                .filter_map(|(nth, seat)| is_kept(nth).then_some(seat))
                .collect();
        }
        self
    }
}

/// A [`Claim`] that nobody has checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claimed {
    /// Whether no route is said to be shorter.
    pub kind: Kind,
    /// The figure, which must be the route's length.
    pub moves: usize,
    /// A route that is said to solve the board.
    pub route: Route,
}

impl From<&Claim> for Claimed {
    fn from(claim: &Claim) -> Self {
        let Figure { kind, moves } = claim.into();
        Self { kind, moves, route: claim.route().clone() }
    }
}

/// One seat's moves and result in a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Its number, which is unique in the race.
    pub seat: MemberId,
    /// The name that the race showed. It is anybody's text, so take care in printing it.
    pub name: String,
    /// This is false for a pacer or a ghost.
    pub person: bool,
    /// How long it waited for another seat's head start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_ms: u32,
    /// It counts from 1. An unrated seat has none.
    pub place: Option<usize>,
    /// This is there just if its position is done.
    pub finish: Option<Finish>,
    /// It stopped before the end without finishing.
    pub gave_up: bool,
    /// The length of its route.
    pub moves: usize,
    /// How far from done its position is.
    pub distance: Distance,
    /// Where its route ends.
    pub position: Board,
    /// Every move of its that counted.
    pub route: Route,
    /// When each of those moves was made.
    pub times: Vec<u32>,
}
