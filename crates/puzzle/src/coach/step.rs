//! The method's stages and steps.

use crate::{Board, Size};

/// A row, or the last two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    size: Size,
    /// Its first row, from 0.
    row: usize,
}

impl Stage {
    /// Every stage, from the top.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.side() - 1).map(move |row| Self { size, row })
    }

    /// The size of its board.
    pub fn size(self) -> Size {
        self.size
    }

    /// Its first row, from 1.
    pub fn number(self) -> usize {
        self.row + 1
    }

    /// Whether it is the last two rows.
    pub fn is_last(self) -> bool {
        self.row == self.size.side() - 2
    }

    /// Its steps, from the left.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.size.side() - 1).map(move |column| Step { stage: self, column })
    }
}

/// One tile of a row, a row's last two, a column's pair in the last two rows, or the last three tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    stage: Stage,
    /// Its first column, from 0.
    column: usize,
}

/// Two tiles that are lined up and then turned in together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The tile that is parked.
    pub first: u8,
    /// The tile that follows it.
    pub second: u8,
    /// The square where the first is parked, which is the second's home.
    pub corner: usize,
    /// The square where the second lines up: below the corner in a row, and beside it in a column.
    pub behind: usize,
}

impl Pair {
    /// The square where the second waits if it is in the way, which is one further from the corner than `behind`.
    pub fn away(self) -> usize {
        2 * self.behind - self.corner
    }
}

impl Step {
    /// Every step, in the method's order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Stage::all(size).flat_map(Stage::steps)
    }

    /// The first step whose tiles are not all home. A done board has none.
    pub fn in_hand(board: Board) -> Option<Self> {
        Self::all(board.size()).find(|step| !are_home(board, &step.tiles()))
    }

    /// The stage that it is in.
    pub fn stage(self) -> Stage {
        self.stage
    }

    /// Its tiles, lowest first.
    pub fn tiles(self) -> Vec<u8> {
        let side = self.stage.size.side();
        let tile = (self.stage.row * side + self.column + 1) as u8;
        let (beside, below) = (tile + 1, tile + side as u8);
        match (self.stage.is_last(), self.column == side - 2) {
            (false, false) => vec![tile],
            (false, true) => vec![tile, beside],
            (true, false) => vec![tile, below],
            (true, true) => vec![tile, beside, below],
        }
    }

    /// How its tiles line up, if there are two.
    pub fn pair(self) -> Option<Pair> {
        let [low, high] = self.tiles()[..] else { return None };
        Some(if self.stage.is_last() {
            Pair { first: high, second: low, corner: home(low), behind: home(low) + 1 }
        } else {
            Pair { first: low, second: high, corner: home(high), behind: home(high) + self.stage.size.side() }
        })
    }
}

/// The square that a tile belongs on.
pub(super) fn home(tile: u8) -> usize {
    usize::from(tile) - 1
}

pub(super) fn are_home(board: Board, tiles: &[u8]) -> bool {
    tiles.iter().all(|&tile| board.tiles().get(home(tile)) == Some(&tile))
}
