//! Why a record is false, as values. `Display` gives the English that `tilerace verify` prints.

use std::fmt;

use puzzle::{Distance, Size};

use super::{Kind, Record, Seat};
use crate::MemberId;

/// The first false fact that was found in a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(Reason);

impl Fault {
    /// What is false, with every value that is needed to say so in any language.
    pub fn reason(&self) -> &Reason {
        &self.0
    }
}

impl From<Reason> for Fault {
    fn from(reason: Reason) -> Self {
        Self(reason)
    }
}

/// Each way in which a record can be false, in the order in which they are checked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's sentence says what its fields are")]
pub enum Reason {
    /// The record's version is not [`Record::VERSION`].
    #[error("this release reads records of version {} only", Record::VERSION)]
    UnknownVersion,
    /// The board is not of the `size` that the settings give.
    #[error("the board is not a {size}")]
    WrongSize { size: Size },
    /// The seed, size and shuffle do not hash to the commitment.
    #[error("the seed, size and shuffle do not give the lobby's hash")]
    WrongCommitment,
    /// The board comes from a version of the `dealer` that this release lacks.
    #[error("this release has no dealer {dealer}")]
    UnknownDealer { dealer: u32 },
    /// The seed deals some other board.
    #[error("the seed does not deal this board")]
    WrongBoard,
    /// A board of this `size` cannot have this `kind` of claim.
    #[error("a {size} board has no {}", kind.word())]
    WrongClaimKind { size: Size, kind: Kind },
    /// The claim's figure is `given`, and its route has `found` moves.
    #[error("{} is given as {given}, but its route has {found} moves", kind.word())]
    WrongClaimMoves { kind: Kind, given: usize, found: usize },
    /// The claim's route does not end at done.
    #[error("{}'s route does not solve the board", kind.word())]
    ClaimDoesNotSolve { kind: Kind },
    /// The list of seats is empty.
    #[error("it has no seats")]
    NoSeats,
    /// An earlier seat has the same number.
    #[error("{seat} is there twice")]
    SeatTwice { seat: SeatLabel },
    /// The seat's count of moves is `given`, and its route has `found`.
    #[error("{seat} is given {given} moves, but its route has {found}")]
    WrongMoves { seat: SeatLabel, given: usize, found: usize },
    /// The seat's counts of `moves` and of `times` differ.
    #[error("{seat} has {moves} moves and {times} times")]
    WrongTimeCount { seat: SeatLabel, moves: usize, times: usize },
    /// A move is timed before the one that it follows.
    #[error("the times of {seat} go backwards")]
    TimesGoBackwards { seat: SeatLabel },
    /// A move was made while the seat was waiting out another's head start.
    #[error("{seat} moved before its start")]
    MovedBeforeStart { seat: SeatLabel },
    /// The board was done before the `nth` move, counted from 1.
    #[error("move {nth} of {seat} comes after its finish")]
    MoveAfterFinish { seat: SeatLabel, nth: usize },
    /// No tile can make the `nth` move, counted from 1.
    #[error("move {nth} of {seat} cannot be made")]
    IllegalMove { seat: SeatLabel, nth: usize },
    /// The seat's route ends somewhere other than its position.
    #[error("the moves of {seat} do not lead to its position")]
    WrongPosition { seat: SeatLabel },
    /// The seat's position is done, and it has no finish.
    #[error("{seat} solved the board, but has no finish")]
    FinishMissing { seat: SeatLabel },
    /// The seat has a finish, and its position is not done.
    #[error("{seat} has a finish, but its moves do not solve the board")]
    FalseFinish { seat: SeatLabel },
    /// The seat has both outcomes.
    #[error("{seat} both finished and gave up")]
    FinishedAndGaveUp { seat: SeatLabel },
    /// The finish is at `given_ms`, and the last move with any charge comes to `found_ms`.
    #[error(
        "the time of {seat} is given as {given_ms} ms, but its last move and any charge come to {found_ms}"
    )]
    WrongTime { seat: SeatLabel, given_ms: u32, found_ms: u64 },
    /// The seat broke the speed limit, and is rated.
    #[error("{seat} broke the speed limit, but is not unrated")]
    ShouldBeUnrated { seat: SeatLabel },
    /// The seat kept to the speed limit, and is unrated.
    #[error("{seat} is unrated, but kept to the speed limit")]
    ShouldBeRated { seat: SeatLabel },
    /// The `given` bound is lower than one that needs no search.
    #[error("the distance of {seat} is given as {given}, which is less than any search proves")]
    BoundTooLow { seat: SeatLabel, given: Distance },
    /// Another seat's lower bound may hide this seat's distance, so the two must be given alike.
    #[error("the distance of {seat} is not level with a bound below it")]
    NotLevelWithBound { seat: SeatLabel },
    /// The seat's distance is `given`, and is `found` to be another with no search.
    #[error("the distance of {seat} is given as {given}, but is {found}")]
    WrongDistance { seat: SeatLabel, given: Distance, found: Distance },
    /// The seat's place is `given`, and the figures lead to `found`. `None` is no place.
    #[error(
        "{seat} is given {}, but the times, distances and moves give it {}",
        place_in_words(*given),
        place_in_words(*found)
    )]
    WrongPlace { seat: SeatLabel, given: Option<usize>, found: Option<usize> },
    /// The seats are not listed best first.
    #[error("the seats are not in order of place")]
    SeatsOutOfOrder,
    /// The wait began before the first finish or without one, or never began after one.
    #[error("the wait did not begin with the first finish")]
    WrongWait,
    /// The seat's finish or last move comes after `deadline_ms` from GO.
    #[error("the time of {seat} is past the deadline, {deadline_ms} ms")]
    PastDeadline { seat: SeatLabel, deadline_ms: u32 },
    /// The seats' outcomes and the deadline lead to another ending.
    #[error("its ending does not follow from the seats' times")]
    WrongEnding,
    /// The board's Fewest is `given`, and a search `found` a shortest route of another length.
    #[error("Fewest is given as {given}, but the shortest route has {found} moves")]
    FewestDisproved { given: Distance, found: usize },
    /// The seat's distance is `given`, and a search `found` a shortest route that contradicts it.
    #[error("the distance of {seat} is given as {given}, but the shortest route has {found} moves")]
    DistanceDisproved { seat: SeatLabel, given: Distance, found: usize },
}

fn place_in_words(place: Option<usize>) -> String {
    match place {
        Some(place) => format!("place {place}"),
        None => "no place".into(),
    }
}

/// The seat that a fault is about. It displays as `seat 2 ("Ada")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatLabel {
    /// The seat's number in the record.
    pub id: MemberId,
    /// The seat's name, with a space for each control character, so that none can act on a terminal.
    pub name: String,
}

impl From<&Seat> for SeatLabel {
    fn from(seat: &Seat) -> Self {
        Self { id: seat.seat, name: seat.name.replace(char::is_control, " ") }
    }
}

impl fmt::Display for SeatLabel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seat {} (\"{}\")", self.id.0, self.name)
    }
}
