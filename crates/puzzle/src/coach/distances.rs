//! A breadth-first search over a few tiles and the gap, in which all other tiles are alike.

use std::collections::VecDeque;

use super::step::home;
use crate::{Board, Direction, Route, Size};

/// The last two rows of a 4×4 have the most: seven tiles.
const MOST_PIECES: usize = 8;
const UNREACHED: u8 = u8::MAX;

/// The gap's square, and then each tile's.
type Placing = [u8; MOST_PIECES];

/// How far each placing of some tiles and the gap is from a goal.
pub(super) struct Distances {
    size: Size,
    /// The squares that the gap may go to, a bit each.
    free: u64,
    tiles: Vec<u8>,
    moves: Vec<u8>,
}

impl Distances {
    /// Searches back from `goals`, each of which has the gap's square and then those of `tiles`. No route touches a
    /// square in `fixed`, and a goal that cannot be is passed over.
    pub fn new(size: Size, fixed: u64, tiles: &[u8], goals: impl Iterator<Item = Vec<usize>>) -> Self {
        let free = ((1 << size.squares()) - 1) & !fixed;
        let placings = (0..=tiles.len()).map(|placed| free.count_ones() as usize - placed).product();
        let mut table = Self { size, free, tiles: tiles.into(), moves: vec![UNREACHED; placings] };
        let mut queue = VecDeque::new();
        for goal in goals {
            table.reach(placing_of(goal), 0, &mut queue);
        }
        while let Some((placing, moves)) = queue.pop_front() {
            for direction in Direction::ALL {
                if let Some(next) = table.after(placing, direction) {
                    table.reach(next, moves + 1, &mut queue);
                }
            }
        }
        table
    }

    /// The goal is each tile on the square that is given for it, with the gap anywhere.
    pub fn to_squares(size: Size, fixed: u64, tiles: &[u8], squares: &[usize]) -> Self {
        Self::new(size, fixed, tiles, (0..size.squares()).map(|gap| [&[gap], squares].concat()))
    }

    /// The goal is each tile at home, with the gap anywhere.
    pub fn to_homes(size: Size, fixed: u64, tiles: &[u8]) -> Self {
        Self::to_squares(size, fixed, tiles, &tiles.iter().copied().map(home).collect::<Vec<_>>())
    }

    fn reach(&mut self, placing: Placing, moves: u8, queue: &mut VecDeque<(Placing, u8)>) {
        if let Some(index) = self.index(placing)
            && self.moves[index] == UNREACHED
        {
            self.moves[index] = moves;
            queue.push_back((placing, moves));
        }
    }

    /// Numbers the placings without gaps: each piece counts the free squares before its own that are still empty.
    /// A placing that uses a fixed square, or one square twice, has no number.
    fn index(&self, placing: Placing) -> Option<usize> {
        let (mut empty, mut index) = (self.free, 0);
        for &square in &placing[..=self.tiles.len()] {
            let bit = 1_u64 << square;
            if empty & bit == 0 {
                return None;
            }
            index = index * empty.count_ones() as usize + (empty & (bit - 1)).count_ones() as usize;
            empty ^= bit;
        }
        Some(index)
    }

    fn after(&self, mut placing: Placing, direction: Direction) -> Option<Placing> {
        let gap = placing[0];
        let source = direction.source(gap.into(), self.size)? as u8;
        if let Some(tile) = placing[1..=self.tiles.len()].iter_mut().find(|square| **square == source) {
            *tile = gap;
        }
        placing[0] = source;
        Some(placing)
    }

    fn at(&self, placing: Placing) -> Option<u8> {
        Some(self.moves[self.index(placing)?]).filter(|&moves| moves != UNREACHED)
    }

    /// How many moves the goal is from the gap's square and those of the tiles, if it can be reached.
    pub fn moves_at(&self, squares: &[usize]) -> Option<u8> {
        self.at(placing_of(squares.iter().copied()))
    }

    fn placing_on(&self, board: Board) -> Placing {
        placing_of(
            [board.gap()].into_iter().chain(self.tiles.iter().filter_map(|&tile| board.square_of(tile))),
        )
    }

    /// The same, from a position.
    pub fn moves_from(&self, board: Board) -> Option<usize> {
        self.at(self.placing_on(board)).map(usize::from)
    }

    /// A shortest route to the goal, if there is any. From a position on it, the answer is the rest of it.
    pub fn route(&self, board: Board) -> Option<Route> {
        let mut placing = self.placing_on(board);
        let mut route = Route::default();
        for left in (0..self.at(placing)?).rev() {
            let leads_on = |direction| {
                let next = self.after(placing, direction)?;
                (self.at(next) == Some(left)).then_some((direction, next))
            };
            let (direction, next) = Direction::ALL.into_iter().find_map(leads_on)?;
            route.push(direction);
            placing = next;
        }
        Some(route)
    }
}

fn placing_of(squares: impl IntoIterator<Item = usize>) -> Placing {
    let mut placing = Placing::default();
    for (slot, square) in placing.iter_mut().zip(squares) {
        *slot = square as u8;
    }
    placing
}
