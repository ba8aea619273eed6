use puzzle::Distance;
use serde::{Deserialize, Serialize};

use crate::{Deal, Level, MemberId, Millis, MoveLog, Name, PlayerId, RaceId, RatingChange, Report, Settings};

/// Everything that can happen to a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A player asks for something, and [`Applied::answer`](crate::Applied::answer) says whether it was done.
    Command(PlayerId, Command),
    /// One of a player's tabs asks for the seat. Tabs are stamped with the time at which they opened,
    /// and the newest has it.
    Claimed(PlayerId, Millis),
    /// A player who has joined has opened a socket, and is present until [`Event::Disconnected`].
    Connected(PlayerId),
    /// A player's socket has closed. Their seat is kept, but is no longer ready.
    Disconnected(PlayerId),
    /// A player with no socket has been heard from.
    Polled(PlayerId),
    /// The race has been loaded, and nobody is connected to it. The server that ran it is known to
    /// have been alive at this instant.
    Resumed(Millis),
    /// The server may have been deaf to some of the seats since this instant.
    Outage(Millis),
    /// A player has deleted their data.
    Forgotten(PlayerId),
    /// The sender of this race's ghost has deleted their data.
    GhostForgotten,
    /// Answers an [`Effect::Save`](crate::Effect::Save) of a race that has ended, with the changes of rating.
    Saved(Vec<RatingChange>),
    /// Seats a timed move log, which plays itself from GO.
    Playback {
        /// The name of the player whose solve it was.
        name: Name,
        /// The moves to make, each at its time.
        script: MoveLog,
    },
    /// Answers [`Effect::Deal`](crate::Effect::Deal).
    Dealt(Deal),
    /// Answers [`Effect::Rank`](crate::Effect::Rank), in its order.
    Ranked(Vec<Distance>),
    /// Time has passed, as [`Race::next_deadline`](crate::Race::next_deadline) asked.
    Tick,
}

/// What a player asks of a race. Asking twice is the same as asking once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Takes a seat, or else watches. One who has joined before stays as they were. The name is not taken in
    /// a quick match, or at a table that began as one.
    Join(Option<Name>),
    /// Takes a seat in the lobby, or else is refused and does not join.
    Seek,
    /// Changes the sender's name in this race, until it has ended. Among strangers it does nothing while names are
    /// generated.
    Rename(Name),
    /// Says whether the sender's seat is ready. The countdown starts once enough seats are, and all are.
    Ready(bool),
    /// Takes a seat, or gives it up to watch.
    Sit(bool),
    /// The host changes the settings, after which every person must say again that they are ready.
    Configure(Settings),
    /// The host sends a person to watch, or takes a pacer away.
    Remove(MemberId),
    /// The host names all the pacers that the table is to have.
    Pacers(Vec<Level>),
    /// The host gives a seat a head start, in milliseconds.
    HeadStart(MemberId, u32),
    /// The host locks the table, so that whoever comes later can only watch, or unlocks it.
    Lock(bool),
    /// The host says whether generated names are shown in place of typed ones.
    GenerateNames(bool),
    /// The host starts with those who are ready.
    Start,
    /// A seat sends its moves.
    Report(Report),
    /// Opens the next race under this id, unless somebody already has.
    Rematch(RaceId),
}
