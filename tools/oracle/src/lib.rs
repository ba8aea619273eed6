//! A second opinion for the tests: plain breadth-first search, with no heuristic.
//!
//! It has no dependencies, and must never share code with the crates that it checks. A position
//! is its tiles in reading order, with 0 for the gap.

#![warn(missing_docs)]

pub mod stages;

use std::collections::{HashMap, HashSet};

/// The tiles in reading order, with 0 for the gap.
pub type Position = Vec<u8>;

/// The position with every tile at home.
pub fn done(side: usize) -> Position {
    (1..side * side).chain([0]).map(|tile| tile as u8).collect()
}

/// Reads `1 2 3/4 5 6/7 8 0`.
pub fn read(board: &str) -> Position {
    board.split([' ', '/']).map(|tile| tile.parse().expect("a tile number")).collect()
}

/// The position after a tile goes `U`, `D`, `L` or `R`, if one can.
pub fn step(position: &[u8], letter: char) -> Option<Position> {
    let side = position.len().isqrt() as isize;
    let gap = position.iter().position(|&tile| tile == 0)? as isize;
    let (down, right) = match letter {
        'U' => (1, 0),
        'D' => (-1, 0),
        'L' => (0, 1),
        'R' => (0, -1),
        _ => return None,
    };
    let (row, column) = (gap / side + down, gap % side + right);
    ((0..side).contains(&row) && (0..side).contains(&column)).then(|| {
        let mut next = position.to_vec();
        next.swap(gap as usize, (row * side + column) as usize);
        next
    })
}

fn neighbours(position: &[u8]) -> impl Iterator<Item = Position> {
    "UDLR".chars().filter_map(|letter| step(position, letter))
}

/// The positions at each distance from done, as far as `depth` or as far as there are any.
pub fn levels(side: usize, depth: usize) -> Vec<Vec<Position>> {
    let mut seen = HashSet::from([done(side)]);
    let mut levels = vec![vec![done(side)]];
    while levels.len() <= depth {
        let last = levels.last().into_iter().flatten();
        let next: Vec<Position> =
            last.flat_map(|from| neighbours(from)).filter(|to| seen.insert(to.clone())).collect();
        if next.is_empty() {
            break;
        }
        levels.push(next);
    }
    levels
}

/// The true distance of every position within `depth` of done.
pub fn distances(side: usize, depth: usize) -> HashMap<Position, usize> {
    let levels = levels(side, depth).into_iter().enumerate();
    levels.flat_map(|(distance, level)| level.into_iter().map(move |position| (position, distance))).collect()
}

/// Plays a route such as `R2UL`. Gives its number of moves if it is legal and ends at done.
pub fn solves(position: &[u8], route: &str) -> Option<usize> {
    let mut at = position.to_vec();
    let mut moves = 0;
    let counts = route.split(char::is_alphabetic).skip(1);
    for (letter, count) in route.chars().filter(|c| c.is_alphabetic()).zip(counts) {
        for _ in 0..count.parse().unwrap_or(1) {
            at = step(&at, letter)?;
            moves += 1;
        }
    }
    (at == done(at.len().isqrt())).then_some(moves)
}
