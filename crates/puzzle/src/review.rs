//! Where a route lost moves.
//!
//! ```
//! use puzzle::{review::{Review, losses}, solver::Tables};
//!
//! let board: puzzle::Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
//! let tables = Tables::small(board.size());
//! let distances = Review::new(board, &"DUL2".parse().unwrap()).finish(tables.as_ref());
//! assert_eq!(distances, [2, 3, 2, 1, 0]);
//! assert_eq!(losses(&distances)[0].lost, 2);
//! ```

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    Board, Route,
    solver::{Search, Tables},
};

/// Measures how far from done each position on a route is, in slices. The figures are exact if it
/// is given tables, and lower bounds if not.
pub struct Review {
    positions: Vec<Board>,
    distances: Vec<u32>,
    /// A shortest way from the last position measured, done first.
    way_home: Vec<Board>,
    search: Option<Search>,
}

impl Review {
    /// Starts a review of `route`, as far as its moves can be made. Nothing is measured until
    /// [`run`](Self::run) or [`finish`](Self::finish) is called.
    pub fn new(board: Board, route: &Route) -> Self {
        Self {
            positions: board.along(route).collect(),
            distances: Vec::new(),
            way_home: Vec::new(),
            search: None,
        }
    }

    /// The distances measured so far: the board's, then one for each move.
    pub fn distances(&self) -> &[u32] {
        &self.distances
    }

    /// Whether every position has been measured.
    pub fn is_finished(&self) -> bool {
        self.distances.len() == self.positions.len()
    }

    /// Looks at about `nodes` more positions. Call it with the same tables until
    /// [`is_finished`](Self::is_finished).
    pub fn run(&mut self, tables: Option<&Tables>, mut nodes: u64) {
        while let Some(&position) = self.positions.get(self.distances.len()) {
            let Some(tables) = tables else {
                self.distances.push(position.lower_bound());
                continue;
            };
            // A move along a shortest route needs no proof of its own.
            if self.way_home.iter().nth_back(1) == Some(&position) {
                self.way_home.pop();
            } else {
                let search = self.search.get_or_insert_with(|| tables.search(position));
                let before = search.nodes();
                let Some(fewest) = search.run(nodes) else { return };
                nodes = nodes.saturating_sub(search.nodes() - before + 1);
                self.way_home = position.along(fewest.route()).collect();
                self.way_home.reverse();
                self.search = None;
            }
            self.distances.push(self.way_home.len() as u32 - 1);
            if nodes == 0 {
                return;
            }
        }
    }

    /// Measures all that is left, and gives every distance. It blocks until then.
    pub fn finish(mut self, tables: Option<&Tables>) -> Vec<u32> {
        self.run(tables, u64::MAX);
        self.distances
    }
}

/// Moves in a row that each led away from done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// How many moves came before them.
    pub after: usize,
    /// How many moves in a row led away.
    pub moves: usize,
    /// What they cost: the moves themselves, and as many to come back.
    pub lost: u32,
}

/// The losses along a review's distances, worst first. With exact distances they add up to all the moves that
/// were not needed.
pub fn losses(distances: &[u32]) -> Vec<Loss> {
    let mut losses = Vec::new();
    let mut after = 0;
    for climb in distances.chunk_by(|before, later| before < later) {
        let moves = climb.len() - 1;
        if moves > 0 {
            losses.push(Loss { after, moves, lost: moves as u32 + climb[moves] - climb[0] });
        }
        after += climb.len();
    }
    losses.sort_by_key(|loss| Reverse(loss.lost));
    losses
}

/// The stretches of a route that end in the position where they began, longest first. They are the losses that can be
/// proven with no search. The first half of each counts as the moves that led away.
pub fn detours(board: Board, route: &Route) -> Vec<Loss> {
    let positions: Vec<Board> = board.along(route).collect();
    let last_visit: HashMap<Board, usize> = positions.iter().copied().zip(0..).collect();
    let (mut detours, mut after) = (Vec::new(), 0);
    while let Some(position) = positions.get(after) {
        let lost = last_visit[position] - after;
        if lost > 0 {
            detours.push(Loss { after, moves: lost / 2, lost: lost as u32 });
        }
        after += lost + 1;
    }
    detours.sort_by_key(|detour| Reverse(detour.lost));
    detours
}

/// After how many moves the first row was first in order, then the first two, and so on. The last
/// two rows are solved together, so they share the last split.
pub fn splits(board: Board, route: &Route) -> Vec<Option<usize>> {
    let side = board.size().side();
    let split = |rows: usize| board.along(route).position(|at| at.settled_rows() >= rows);
    (1..side - 1).chain([side]).map(split).collect()
}

/// A route on a clock: the time of each move, and the distance before the first and after each.
pub struct Timeline<'a> {
    /// When each move was made, in rising order.
    pub times: &'a [u32],
    /// A review's distances, of which there must be one more than there are times.
    pub distances: &'a [u32],
}

/// Each time at which a line came strictly nearer to done than the leader, and which line that was.
/// Until the first, all are level.
pub fn leads(lines: &[Timeline]) -> Vec<(u32, usize)> {
    let mut instants: Vec<u32> = lines.iter().flat_map(|line| line.times).copied().collect();
    instants.sort_unstable();
    instants.dedup();
    let mut leads: Vec<(u32, usize)> = Vec::new();
    for time in instants {
        let at = |line: usize| lines[line].distances[lines[line].times.partition_point(|&made| made <= time)];
        let Some(best) = (0..lines.len()).min_by_key(|&line| at(line)) else { break };
        let is_alone = || (0..lines.len()).all(|line| line == best || at(line) > at(best));
        if leads.last().map_or_else(is_alone, |&(_, leader)| at(best) < at(leader)) {
            leads.push((time, best));
        }
    }
    leads
}
