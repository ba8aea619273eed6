//! The two goals, and the half turn that leads from one to the other.

use puzzle::{Board, BoardError, Direction, Route};
use serde::{Deserialize, Serialize};

use crate::ReadError;

/// The same moves, named by the way that the gap goes in place of the tile, or back.
pub fn opposite(route: &Route) -> Route {
    route.iter().map(Direction::opposite).collect()
}

/// Where the gap is when a board is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// 1 2 3 … 0, which is the goal of every [`Board`].
    #[default]
    GapLast,
    /// 0 1 2 3 …, as in research papers.
    GapFirst,
}

/// Turns a board half round and numbers its tiles from the other end. Doing so twice changes nothing.
fn turned(tiles: &[u8]) -> Vec<u8> {
    let squares = tiles.len() as u8;
    tiles.iter().rev().map(|&tile| (squares - tile) % squares).collect()
}

impl Goal {
    /// The board that `tiles` stand for. They must hold each tile once.
    pub(crate) fn board(self, tiles: &[u8]) -> Result<Board, ReadError> {
        let gap_last = Board::from_tiles(tiles);
        let gap_first = || Board::from_tiles(&turned(tiles));
        let board = if self == Self::GapLast { gap_last.clone() } else { gap_first() };
        if board == Err(BoardError::Unsolvable) && (gap_last.is_ok() || gap_first().is_ok()) {
            return Err(ReadError::OtherGoal);
        }
        Ok(board?)
    }

    /// Writes a board as somebody with this goal would.
    pub fn write(self, board: Board) -> String {
        if self == Self::GapLast {
            return board.to_string();
        }
        let tiles: Vec<String> = turned(board.tiles()).iter().map(u8::to_string).collect();
        let rows: Vec<String> = tiles.chunks(board.size().side()).map(|row| row.join(" ")).collect();
        rows.join("/")
    }

    /// Turns a route on a [`Board`] into the same route for somebody with this goal, or back.
    pub fn turn(self, route: &Route) -> Route {
        if self == Self::GapLast { route.clone() } else { opposite(route) }
    }
}
