//! What goes over a link, as JSON. Nodes of neighbouring releases must understand each other.

use std::time::Duration;

use race::{
    Command, Millis, PlayerId, Refusal, Report,
    protocol::{Poll, ServerMessage},
};
use serde::{Deserialize, Serialize};

/// A proxy speaks this often, and is answered.
pub const BEAT_EVERY: Duration = Duration::from_secs(1);
/// Either end gives a link up after this long without a message.
pub const SILENCE_MS: Millis = 1_500;

/// A snapshot goes to a proxy as the text that sockets get, with nothing around it.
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
