//! Why a text holds no board.

use puzzle::{BoardError, RouteError, Size};
use serde::{Deserialize, Serialize};

/// Why a text holds no board. Each variant holds all the values that its sentence uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// The tiles are at fault.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The moves are at fault.
    #[error(transparent)]
    Route(#[from] RouteError),
    /// The board cannot reach the goal that was asked for, but can reach the other.
    #[error("this arrangement cannot be solved, unless its goal has the gap at the other end")]
    OtherGoal,
    /// This row, counted from 1, lacks the gap, and its layout does not say from which place.
    #[error("row {0} is one square short, and nothing shows where its gap is: write 0 there")]
    UnmarkedGap(usize),
    /// The board is of no size that is played.
    #[error("this board is {width}×{height}, and the sizes are 3×3 to 6×6")]
    Shape {
        /// How many squares a row has.
        width: usize,
        /// How many rows there are.
        height: usize,
    },
    /// A size was stated, and the board has another.
    #[error("this board is {found}, but its size is given as {stated}")]
    OtherSize {
        /// The size that was stated.
        stated: Size,
        /// The board's own.
        found: Size,
    },
    /// Moves with no board go over the edge of this size, which was asked for or is the largest.
    #[error("these moves do not fit a {0} board, whether they start from done or end there")]
    OffTheBoard(Size),
    /// One board was wanted, and there are this many.
    #[error("there are {0} boards here: give one")]
    Several(usize),
    /// A replay link does not decode.
    #[error("this replay link is cut short or damaged: copy all of it again")]
    DamagedLink,
    /// A replay link unpacks to more than [`MOST_UNPACKED_BYTES`](crate::slidysim::MOST_UNPACKED_BYTES).
    #[error("a replay link may unpack to at most 2 MiB")]
    LinkTooLarge,
    /// A replay link was read for the goal with the gap first.
    #[error("a replay link always has the gap last in its goal")]
    LinkGoal,
}
