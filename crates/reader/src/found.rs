//! What the reader is told, and what it finds.

use puzzle::{Board, Route, Size};
use serde::{Deserialize, Serialize};

use crate::Goal;

/// What a text cannot say for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The size for moves that come with no board. A board of another size is refused.
    pub size: Option<Size>,
    /// The goal that the writer has in mind.
    pub goal: Goal,
}

/// A board that has been read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// It has the gap last in its goal, whichever goal it was written for.
    pub board: Board,
    /// What it was made from.
    pub source: Source,
    /// Whether its size is only the smallest that its moves fit. The user should be told so.
    pub is_size_assumed: bool,
}

/// What a board was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// Its tiles were written out.
    Tiles,
    /// A route was played from done.
    Scramble,
    /// A route was undone from done, or came in a replay link. These are its tile moves on the board.
    Solution(Route),
}
