//! What crosses the socket, as JSON text frames, or goes by polling where there is no socket.

use serde::{Deserialize, Serialize};

use crate::{MemberId, Millis, MoveLog, RaceId, Refusal, Report, View};

/// The number in the path of the socket that sends whole views. [`scene`](crate::scene) has the second version. A
/// server refuses one that it does not speak as [`Refusal::Outdated`].
pub const VERSION: u32 = 1;
/// Changes this soon after a snapshot wait for the next one.
pub const SNAPSHOT_MS: Millis = 100;
/// The longest that a busy server holds a move back, for others to join it.
pub const HOLD_MS: Millis = 190;

/// The path at which to open a race's socket. `tab` is the server's time when this tab joined: the newest of
/// a player's tabs has the seat.
pub fn socket_path(race: RaceId, tab: Millis) -> String {
    format!("/socket/{VERSION}/{race}?tab={tab}")
}

/// All that a socket would have carried up, for a client that has none. It is answered with a pong
/// and a snapshot; with a welcome, unless it holds a report; and with any refusal of that report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    /// The tab's stamp, as in [`socket_path`].
    pub tab: Millis,
    /// The client's own clock, which the pong brings back.
    pub ping: Millis,
    /// The moves that the race has not yet shown, once the client has been welcomed.
    pub report: Option<Report>,
}

/// What a client sends up its socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    /// Holds the client's own clock, which the pong brings back.
    Ping(Millis),
    /// The seat's latest moves. Only a refusal is answered: moves that are taken show in a snapshot.
    Report(Report),
}

/// What a server sends down a socket, or in answer to a poll. Hand each to a
/// [`Client`](crate::client::Client).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    /// Opens every connection, and comes again if the race changes servers: who you are here, and the
    /// moves of yours that the race has.
    Welcome {
        /// The receiver's own number in the view.
        you: MemberId,
        /// The moves that need not be sent again.
        log: MoveLog,
    },
    /// Answers a ping, so that the client can work out the server's time.
    Pong {
        /// What the ping held.
        ping: Millis,
        /// The server's time, in Unix milliseconds.
        now: Millis,
    },
    /// The whole view. Drop one whose revision is lower than that of the view you have.
    Snapshot(Box<View>),
    /// The last report was not taken, or the connection itself is turned away.
    Refused(Refusal),
    /// The same player has connected again from elsewhere. The socket closes next.
    Replaced,
    /// The socket closes next, as when the server has saved the race and is stopping.
    Reconnect,
}
