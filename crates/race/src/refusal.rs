use serde::{Deserialize, Serialize};

/// Why something was not done. Each displays as an English sentence for the player. Where a sentence gives a
/// limit, the variant names the constant that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// No race has this id or code.
    #[error("There is no such race. It may have expired.")]
    UnknownRace,
    /// The request did not say which player it is from.
    #[error("Tilerace needs its one cookie to keep your seat. Allow cookies for this site, then reload.")]
    NoCookie,
    /// The server is at its limit on races.
    #[error("The server has as many races as it can hold. Try again in a few minutes.")]
    ServerFull,
    /// The player is neither in a seat nor watching.
    #[error("Join the race first.")]
    NotJoined,
    /// The command is a host's, and the sender is not the host, or the race has none.
    #[error("Only the host can do that.")]
    NotHost,
    /// The sender only watches, or the seat that they named is not there.
    #[error("You have no seat in this race.")]
    NoSeat,
    /// A report names a seat other than the sender's.
    #[error("That seat is not yours.")]
    NotYourSeat,
    /// The seats would be more than the terms allow.
    #[error("Every seat at this table is taken.")]
    TableFull,
    /// The watchers are as many as the terms allow, and none of them has left.
    #[error("This race has as many watchers as it can hold.")]
    TooManyWatchers,
    /// The command came too late: most are for the lobby only.
    #[error("The race has already started.")]
    AlreadyStarted,
    /// The host asked to start with fewer ready seats than the terms need, or with no person among them.
    #[error("Not enough seats are ready.")]
    TooFewReady,
    /// The host asked to start before the deal had come.
    #[error("The board is still being dealt. Try again in a moment.")]
    StillDealing,
    /// A duration is outside [`Settings::SHORTEST_MS`](crate::Settings::SHORTEST_MS) to
    /// [`Settings::LONGEST_MS`](crate::Settings::LONGEST_MS).
    #[error("The time limit and the wait must each be from 1 second to 1 hour.")]
    BadDuration,
    /// Somebody who is locked out asked for a seat.
    #[error("The host has locked this table.")]
    TableLocked,
    /// The host asked for more than [`MOST_PACERS`](crate::MOST_PACERS).
    #[error("A table may have at most 7 pacers.")]
    TooManyPacers,
    /// A head start would use up the whole time limit.
    #[error("A head start must be shorter than the time limit.")]
    BadHeadStart,
    /// No ghost has this id.
    #[error("There is no such run. The link may be cut short, or its player may have deleted it.")]
    UnknownGhost,
    /// A ghost was asked of a seat that did not solve the board.
    #[error("Only a finished run can be raced.")]
    NotFinished,
    /// A solve is over [`Settings::LONGEST_MS`](crate::Settings::LONGEST_MS) or
    /// [`Solve::MOST_MOVES`](crate::Solve::MOST_MOVES).
    #[error("A run to race may take at most an hour and 10,000 moves.")]
    RunTooLong,
    /// The request would show a daily board before its day has ended.
    #[error("Today’s board stays sealed until midnight UTC.")]
    DailySealed,
    /// Moves arrived before the seat's start. A client sends them again.
    #[error("No move counts before GO.")]
    BeforeGo,
    /// Moves were made after the deadline. Any earlier ones in the same report have still counted.
    #[error("No move counts after the end.")]
    AfterEnd,
    /// Moves follow the seat's finish, or its giving up.
    #[error("This seat has already finished or given up.")]
    SeatDone,
    /// A report starts beyond the end of the race's log. A client sends again from there.
    #[error("Some earlier moves are missing.")]
    MovesMissing,
    /// A report contradicts the race's log. A client reconnects, and takes the race's.
    #[error("These moves differ from the ones that this seat already made.")]
    MovesDiffer,
    /// A report has a move for which there is no tile. None of it was taken.
    #[error("One of these moves cannot be made.")]
    IllegalMove,
    /// The log would be longer than the terms allow.
    #[error("This seat has made as many moves as a race allows.")]
    TooManyMoves,
    /// A finish was declared, and replaying the moves does not bear it out.
    #[error("These moves do not finish the board.")]
    FalseFinish,
    /// A finish beats a proof, which also gives an [`Effect::FewestBeaten`](crate::Effect::FewestBeaten).
    #[error(
        "This finish is shorter than the board’s proven Fewest. That is our fault, and it has been logged."
    )]
    ImpossibleFinish,
    /// A rematch, a record or a ghost was asked for before places were fixed.
    #[error("The race has not ended yet.")]
    NotEnded,
    /// A name has more characters than the terms allow.
    #[error("That name is longer than this server allows.")]
    NameTooLong,
    /// A tab of the same player's with a later stamp has the seat.
    #[error("This race is open in a newer tab.")]
    Replaced,
    /// The player is at the server's limit on races that have not started.
    #[error("You have as many races waiting as one player may. Use one, or try again in ten minutes.")]
    TooManyRaces,
    /// The player's address is at the server's limit on races that have not started.
    #[error("Your network has as many races waiting as one address may. Try again in ten minutes.")]
    TooManyRacesHere,
    /// The player is at the server's limit on sockets. A client polls instead.
    #[error("You have as many races open as one player may. Close a tab, then reload.")]
    TooManySockets,
    /// The player's address is at the server's limit on sockets. A client polls instead.
    #[error("Your network has as many connections as one address may. Try again in a few minutes.")]
    TooManySocketsHere,
    /// A limit on the rate of requests or messages was reached.
    #[error("Too many requests came too fast. Wait a moment, and try again.")]
    TooFast,
    /// The limit that keeps an address from guessing codes was reached.
    #[error("Too many codes have been tried from your network. Wait a minute, or use a link.")]
    TooManyCodes,
    /// A request or a message is over the server's limit on size.
    #[error("That message is larger than this server allows.")]
    TooLarge,
    /// The solver's queue is full.
    #[error("The server has too many boards to work on. Try again in a moment.")]
    SolverBusy,
    /// A [`CarryCode`](crate::CarryCode) leads to no player.
    #[error("That code is wrong, used or out of date. Get a new one on the other device.")]
    UnknownCode,
    /// The race has ended, but its terms still keep the seed, the routes or the claim secret.
    #[error("This race’s record is not open yet.")]
    RecordClosed,
    /// The request came from a page of another origin.
    #[error("This page is not one of this server’s. If it should be, its operator must set --public-url.")]
    ForeignOrigin,
    /// The client speaks a version that the server does not.
    #[error("This version of Tilerace is too old for the server. Reload the page.")]
    Outdated,
    /// The race cannot be reached just now.
    #[error("The server is restarting, or cannot reach its database. Try again in a moment.")]
    Unavailable,
    /// A message is malformed. This is also what an older client makes of a refusal that it does not know.
    #[error("That message could not be read.")]
    #[serde(other)]
    Unreadable,
}

impl Refusal {
    /// Whether the same request may well succeed in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Unavailable | Self::TooFast)
    }
}
