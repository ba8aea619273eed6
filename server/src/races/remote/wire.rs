//! What goes over a link, as JSON. Nodes of neighbouring releases must understand each other.

use std::time::Duration;

use race::{
    Command, Millis, PlayerId, Refusal, Report,
    protocol::{Poll, ServerMessage},
    scene::{Held, PeopleQuery, Screen},
};
use serde::{Deserialize, Serialize};

use crate::races::handle::Deed;

/// A proxy speaks this often, and is answered.
pub const BEAT_EVERY: Duration = Duration::from_secs(1);
/// Either end gives a link up after this long without a message.
pub const SILENCE_MS: Millis = 1_500;

/// A snapshot goes to a proxy as the text that sockets get, with nothing around it. So do the changes to the
/// whole scene, from which the proxy makes a picture of its own.
pub const SNAPSHOT: &[u8] = br#"{"snapshot":"#;

/// What a proxy sends. An instant is when the seat's own node heard it, so the hop costs a seat nothing.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToOwner {
    /// The number of a question comes back with its answer.
    Ask(u64, Millis, Question),
    Report(Millis, PlayerId, Report),
    /// The socket that this question connected has closed.
    Closed(PlayerId, u64),
    Beat,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Command(PlayerId, Command),
    Poll(PlayerId, Poll),
    Connect(PlayerId, Millis),
    Read,
    Forget(PlayerId),
    ForgetGhost,
    // Release 0.1.0 knows none of those below, and ends the link at the first.
    Act(PlayerId, Deed, Screen),
    PollScene(PlayerId, Poll, Screen, Held),
    ConnectToScenes(PlayerId, Millis),
    People(PlayerId, PeopleQuery),
    ReadTable(PlayerId),
    Nearby(Vec<PlayerId>),
}

pub type Answer = Result<serde_json::Value, Refusal>;

/// What an owner sends, beside snapshots.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToProxy {
    Answer(u64, Answer),
    /// This is for one player's socket alone.
    #[serde(rename = "word")]
    Notice(PlayerId, ServerMessage),
    Beat,
}
