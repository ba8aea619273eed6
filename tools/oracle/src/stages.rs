//! Shortest ways to put a few tiles home.

use std::collections::HashMap;

use crate::{Position, done, neighbours};

/// It stands for any tile that is of no interest.
const OTHER: u8 = 99;

/// The position with every tile made alike but those that are `kept`.
pub fn blur(position: &[u8], kept: &[u8]) -> Position {
    position.iter().map(|&tile| if tile == 0 || kept.contains(&tile) { tile } else { OTHER }).collect()
}

/// A search that spreads out from some positions, a move at a time.
struct Wave {
    seen: HashMap<Position, usize>,
    /// The positions that were reached last, and their distance.
    level: Vec<Position>,
    distance: usize,
}

impl Wave {
    fn new(starts: Vec<Position>) -> Self {
        Self { seen: starts.iter().map(|start| (start.clone(), 0)).collect(), level: starts, distance: 0 }
    }

    /// Goes one move further, and never moves a tile in `fixed`.
    fn advance(&mut self, fixed: &[u8]) {
        self.distance += 1;
        for position in std::mem::take(&mut self.level) {
            let gap = position.iter().position(|&tile| tile == 0).expect("there is a gap");
            for next in neighbours(&position).filter(|next| !fixed.contains(&next[gap])) {
                if !self.seen.contains_key(&next) {
                    self.seen.insert(next.clone(), self.distance);
                    self.level.push(next);
                }
            }
        }
    }
}

/// Whether each of these tiles is on its own square.
pub fn are_home(position: &[u8], tiles: &[u8]) -> bool {
    tiles.iter().all(|&tile| position[usize::from(tile) - 1] == tile)
}

/// The fewest moves that put each tile on its square and move none that is `fixed`, if any do.
pub fn fewest_to(position: &[u8], places: &[(u8, usize)], fixed: &[u8]) -> Option<usize> {
    let kept: Vec<u8> = places.iter().map(|&(tile, _)| tile).chain(fixed.iter().copied()).collect();
    let is_wanted = |position: &[u8]| places.iter().all(|&(tile, square)| position[square] == tile);
    let mut wave = Wave::new(vec![blur(position, &kept)]);
    while !wave.level.iter().any(|position| is_wanted(position)) {
        wave.advance(fixed);
        wave.level.first()?;
    }
    Some(wave.distance)
}

/// The same, where each tile's square is its home. It spreads from both ends in turn, until they meet.
pub fn fewest_home(position: &[u8], tiles: &[u8], fixed: &[u8]) -> Option<usize> {
    let side = position.len().isqrt();
    let mut ends = [vec![blur(position, &[tiles, fixed].concat())], goals(side, tiles, fixed)].map(Wave::new);
    while !ends[0].level.iter().any(|position| ends[1].seen.contains_key(position)) {
        ends.sort_by_key(|end| end.level.len());
        ends[0].advance(fixed);
        ends[0].level.first()?;
    }
    Some(ends[0].distance + ends[1].distance)
}

/// Every blurred position that has these tiles home.
fn goals(side: usize, tiles: &[u8], fixed: &[u8]) -> Vec<Position> {
    let goal = blur(&done(side), &[fixed, tiles].concat());
    let with_gap_on = |square: usize| {
        let mut goal = goal.clone();
        goal.swap(square, side * side - 1);
        goal
    };
    (0..side * side).filter(|&square| [0, OTHER].contains(&goal[square])).map(with_gap_on).collect()
}

/// How far every [blurred](blur) position is from having `tiles` home, with all the lower tiles left alone.
pub fn stage(side: usize, tiles: &[u8]) -> HashMap<Position, usize> {
    let fixed: Vec<u8> = (1..tiles[0]).collect();
    let mut wave = Wave::new(goals(side, tiles, &fixed));
    while !wave.level.is_empty() {
        wave.advance(&fixed);
    }
    wave.seen
}
