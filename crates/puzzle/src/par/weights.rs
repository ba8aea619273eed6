//! How promising a position looks to the beam: lower is better. It is no bound, and only has to
//! rank well. It is all whole numbers, so that every machine ranks alike.
//!
//! The weights come from an evolutionary search for the least mean Par on dealt 6×6 boards. Tuning
//! 5×5 apart gained nothing.

use crate::{Direction, Size};

/// For each move that linear conflict adds.
pub(super) const CONFLICT: u16 = 36;

fn place(square: usize, size: Size) -> (i32, i32) {
    ((square / size.side()) as i32, (square % size.side()) as i32)
}

/// What a tile on a square adds: nothing at home, and something anywhere else.
pub(super) fn tile(tile: usize, square: usize, size: Size) -> i32 {
    let (home, at, last) = (place(tile - 1, size), place(square, size), size.side() as i32 - 1);
    let (rows, columns) = ((at.0 - home.0).abs(), (at.1 - home.1).abs());
    let apart = rows + columns;
    // One tile far away is worse than several nearby, since the gap must circle it at every step.
    let distance = 11 * apart + 10 * (rows * rows + columns * columns) + apart * apart;
    // There is less room to turn at an edge.
    let edges = |(row, column): (i32, i32)| i32::from(row % last == 0) + i32::from(column % last == 0);
    let from_last_square = 2 * last - home.0 - home.1;
    let discount = 9 + 3 * (rows.signum() + columns.signum()) + from_last_square * apart / 2;
    apart.signum() * (distance + 2 * (edges(home) + edges(at)) - discount).max(1)
}

/// What two tiles side by side add, where `other` is on the side that a move in `direction` comes
/// from. Tiles that stand as they will at home can travel together, however far away they are.
pub(super) fn neighbours(tile: usize, other: usize, direction: Direction, size: Size) -> u8 {
    let now = match direction {
        Direction::Up => (1, 0),
        Direction::Down => (-1, 0),
        Direction::Left => (0, 1),
        Direction::Right => (0, -1),
    };
    let (from, to) = (place(tile - 1, size), place(other - 1, size));
    let at_home = (to.0 - from.0, to.1 - from.1);
    let astray = (at_home.0 - now.0).abs() + (at_home.1 - now.1).abs();
    let must_pass = at_home.0 * now.0 + at_home.1 * now.1 < 0;
    let between_homes = (at_home.0.abs() + at_home.1.abs() - 1).max(0);
    (4 * astray + 3 * astray.signum() + 11 * i32::from(must_pass) - between_homes) as u8
}
