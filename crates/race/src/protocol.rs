//! What crosses the socket, as JSON text frames.

use serde::{Deserialize, Serialize};

use crate::{MemberId, Millis, MoveLog, RaceId, Refusal, Report, View};

/// The socket's path, less the race's id. It names the protocol's version.
pub const SOCKET_PATH: &str = "/socket/1";

pub fn socket_path(race: RaceId) -> String {
    format!("{SOCKET_PATH}/{race}")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    /// Holds the client's own clock, which the pong brings back.
    Ping(Millis),
    Report(Report),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    /// Opens every connection: who you are here, and the moves of yours that the race has.
    Welcome {
        you: MemberId,
        log: MoveLog,
    },
    Pong {
        ping: Millis,
        now: Millis,
    },
    Snapshot(Box<View>),
    Refused(Refusal),
    /// The same player has connected again from elsewhere. The socket closes next.
    Replaced,
}
