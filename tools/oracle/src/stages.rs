//! Shortest ways to put a few tiles home.

use std::collections::HashMap;

use crate::{Position, done, neighbours};

/// It stands for any tile that is of no interest.
const OTHER: u8 = 99;

/// The position with every tile made alike but those that are `kept`.
pub fn blur(position: &[u8], kept: &[u8]) -> Position {
    position.iter().map(|&tile| if tile == 0 || kept.contains(&tile) { tile } else { OTHER }).collect()
}

/// Spreads out from some positions, and never moves a tile in `fixed`. It stops after the first level that has one
/// which `is_wanted`, and gives the distance of each position that it has seen.
fn spread(
    starts: Vec<Position>,
    fixed: &[u8],
    is_wanted: impl Fn(&[u8]) -> bool,
) -> HashMap<Position, usize> {
    let mut seen: HashMap<Position, usize> = starts.iter().map(|start| (start.clone(), 0)).collect();
    let (mut level, mut distance) = (starts, 0);
    while !level.is_empty() && !level.iter().any(|position| is_wanted(position)) {
        distance += 1;
        let mut next_level = Vec::new();
        for position in &level {
            let gap = position.iter().position(|&tile| tile == 0).expect("there is a gap");
            for next in neighbours(position).filter(|next| !fixed.contains(&next[gap])) {
                if !seen.contains_key(&next) {
                    seen.insert(next.clone(), distance);
                    next_level.push(next);
                }
            }
        }
        level = next_level;
    }
    seen
}

/// Whether each of these tiles is on its own square.
pub fn are_home(position: &[u8], tiles: &[u8]) -> bool {
    tiles.iter().all(|&tile| position[usize::from(tile) - 1] == tile)
}

/// The fewest moves that put each tile on its square and move none that is `fixed`, if any do.
pub fn fewest_to(position: &[u8], places: &[(u8, usize)], fixed: &[u8]) -> Option<usize> {
    let kept: Vec<u8> = places.iter().map(|&(tile, _)| tile).chain(fixed.iter().copied()).collect();
    let is_wanted = |position: &[u8]| places.iter().all(|&(tile, square)| position[square] == tile);
    let seen = spread(vec![blur(position, &kept)], fixed, is_wanted);
    seen.into_iter().filter(|(position, _)| is_wanted(position)).map(|(_, distance)| distance).min()
}

/// The same, where each tile's square is its home.
pub fn fewest_home(position: &[u8], tiles: &[u8], fixed: &[u8]) -> Option<usize> {
    fewest_to(position, &tiles.iter().map(|&tile| (tile, usize::from(tile) - 1)).collect::<Vec<_>>(), fixed)
}

/// How far every [blurred](blur) position is from having `tiles` home, with all the lower tiles left alone.
pub fn stage(side: usize, tiles: &[u8]) -> HashMap<Position, usize> {
    let fixed: Vec<u8> = (1..tiles[0]).collect();
    let goal = blur(&done(side), &[&fixed, tiles].concat());
    let with_gap_on = |square: usize| {
        let mut goal = goal.clone();
        goal.swap(square, side * side - 1);
        goal
    };
    let goals = (0..side * side).filter(|&square| [0, OTHER].contains(&goal[square])).map(with_gap_on);
    spread(goals.collect(), &fixed, |_| false)
}
