//! Lower bounds that need no search.

use crate::{Board, Size};

impl Board {
    /// The sum of every tile's distance from home, along rows and columns.
    pub fn manhattan(&self) -> u32 {
        let side = self.size().side();
        let tiles = self.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(square, &tile)| squares_apart(square, usize::from(tile) - 1, side)).sum()
    }

    /// Two moves for each tile that must leave its home row or column to let others by.
    pub fn linear_conflict(&self) -> u32 {
        let side = self.size().side();
        let home = |square: usize| usize::from(self.tiles()[square]).checked_sub(1);
        let conflict = |line: usize| {
            let row = (0..side).filter_map(|i| home(line * side + i)).filter(|home| home / side == line);
            let column = (0..side).filter_map(|i| home(i * side + line)).filter(|home| home % side == line);
            line_conflict(row) + line_conflict(column)
        };
        (0..side).map(conflict).sum()
    }

    /// Manhattan distance plus linear conflict: no route is shorter.
    ///
    /// ```
    /// let board: puzzle::Board = "4 3 2 1/5 6 7 8/9 10 11 12/13 14 15 0".parse().unwrap();
    /// assert_eq!((board.manhattan(), board.linear_conflict(), board.lower_bound()), (8, 6, 14));
    /// ```
    pub fn lower_bound(&self) -> u32 {
        self.manhattan() + self.linear_conflict()
    }
}

pub(crate) fn squares_apart(a: usize, b: usize, side: usize) -> u32 {
    ((a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)) as u32
}

/// Only the longest rising sequence of a line's own tiles can stay in it. Counting the pairs that
/// are out of order would overshoot, since one tile that steps aside clears several pairs.
pub(crate) fn line_conflict(homes: impl Iterator<Item = usize>) -> u32 {
    let mut lowest_ends = [usize::MAX; Size::SIX.side()];
    let (mut tiles, mut longest) = (0, 0);
    for home in homes {
        let length = lowest_ends.partition_point(|&end| end < home);
        lowest_ends[length] = home;
        longest = longest.max(length + 1);
        tiles += 1;
    }
    2 * (tiles - longest) as u32
}
