//! A shortest way through one step.
//!
//! It may move the tiles that the stage has already put home, if it brings them back. That makes too many tiles for a
//! table, so this is an A* search, guided by the table for the step's own tiles.

use std::collections::HashMap;

use super::{Part, Step, distances::Distances, step::home};
use crate::{Board, Direction, Route, bound::squares_apart};

pub(super) fn shortest(step: Step, start: Board) -> Option<Route> {
    let (part, stage) = (Part::Step(step), Part::Stage(step.stage()));
    let (side, rows) = (part.size().side(), stage.earlier());
    let placed = part.earlier() & !rows;
    let mut tiles: Vec<u8> =
        stage.tiles().into_iter().filter(|&tile| placed >> home(tile) & 1 == 1).collect();
    tiles.extend(step.tiles());

    // Positions that differ only in other tiles have one key. Twelve squares of 36 just fit in it.
    let key = |board: Board| {
        let squares = tiles.iter().filter_map(|&tile| board.square_of(tile));
        squares.fold(board.gap() as u64, |key, square| key * 36 + square as u64)
    };
    let own = Distances::to_homes(part.size(), rows, &step.tiles());
    let at_least = |board: Board| {
        let from_home = |&tile: &u8| Some(squares_apart(board.square_of(tile)?, home(tile), side) as usize);
        let manhattan = tiles.iter().filter_map(from_home).sum();
        Some(own.moves_from(board)?.max(manhattan))
    };

    let mut reached_by: HashMap<u64, Option<Direction>> = HashMap::new();
    // Each position waits under the least length that a route through it can have.
    let mut waiting: Vec<Vec<(Board, u8, Option<Direction>)>> = vec![Vec::new(); u8::MAX.into()];
    waiting[at_least(start)?].push((start, 0, None));
    while let Some((board, moves, last)) = waiting.iter_mut().find_map(Vec::pop) {
        if reached_by.contains_key(&key(board)) {
            continue;
        }
        reached_by.insert(key(board), last);
        if at_least(board) == Some(0) {
            return Some(way_back(board, |board| reached_by[&key(board)]).reversed());
        }
        for direction in Direction::ALL {
            let mut next = board;
            // The table has no figure for a gap in a finished row.
            if next.slide(direction).is_ok()
                && let Some(left) = at_least(next)
                && !reached_by.contains_key(&key(next))
            {
                waiting.get_mut(usize::from(moves) + 1 + left)?.push((next, moves + 1, Some(direction)));
            }
        }
    }
    None
}

fn way_back(mut board: Board, reached_by: impl Fn(Board) -> Option<Direction>) -> Route {
    let undo = || {
        let back = reached_by(board)?.opposite();
        board.slide(back).ok().map(|()| back)
    };
    std::iter::from_fn(undo).collect()
}
