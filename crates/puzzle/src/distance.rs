use std::fmt;

use serde::{Deserialize, Serialize};

/// How far from done: a proven lower bound on the moves that a position still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Distance {
    /// A shortest route has this many moves.
    Exactly(u32),
    /// No route has fewer moves. The search ran out, or the board is too large for one.
    AtLeast(u32),
}

impl Distance {
    /// The figure, whether it is exact or only a bound.
    pub fn moves(self) -> u32 {
        let (Self::Exactly(moves) | Self::AtLeast(moves)) = self;
        moves
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(moves) => write!(f, "{moves}"),
            Self::AtLeast(moves) => write!(f, "at least {moves}"),
        }
    }
}
