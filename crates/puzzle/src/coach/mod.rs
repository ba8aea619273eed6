//! The coach: what to work on in any position, the method's way on, and the shortest way.
//!
//! It teaches the same method as [`crate::method`]. That one plans a whole solve from its start, and its routes are
//! part of Par, so they must not change. The coach judges each position by itself, so a player may stray at any move.
//!
//! ```
//! use puzzle::{Board, coach::{Aim, Coach, Part, Step}};
//!
//! let board: Board = "1 0 2/4 5 3/7 8 6".parse().unwrap();
//! let mut coach = Coach::default();
//! let step = Step::in_hand(board).unwrap();
//! assert_eq!(step.tiles(), [2, 3]);
//! assert_eq!(coach.advise(board).unwrap().aim, Aim::Turn);
//! assert_eq!(coach.shortest(Part::Step(step), board).unwrap().to_string(), "LU");
//! ```

mod advice;
mod appraisal;
mod distances;
mod part;
mod step;
mod step_search;

use std::collections::HashMap;

use self::{advice::Ways, distances::Distances};
pub use self::{
    advice::{Advice, Aim},
    appraisal::{Appraisal, Focus, Pace, Stretch},
    part::{Part, PartError},
    step::{Pair, Stage, Step},
};
use crate::{Board, Direction, Route};

/// Keeps the searches that it has made, which come to under 4 MiB for all sizes together.
#[derive(Default)]
pub struct Coach {
    steps: HashMap<Step, Ways>,
    stages: HashMap<Stage, Distances>,
}

impl Coach {
    fn ways(&mut self, step: Step) -> &Ways {
        self.steps.entry(step).or_insert_with(|| Ways::new(step))
    }

    fn plan(&mut self, board: Board) -> Option<(Aim, Route)> {
        Some(self.ways(Step::in_hand(board)?).plan(board))
    }

    /// The method's moves from `board` to done, each with the position that it is made from.
    fn follow(&mut self, mut board: Board) -> impl Iterator<Item = (Board, Direction)> {
        std::iter::from_fn(move || {
            let (from, direction) = (board, self.plan(board)?.1.iter().next()?);
            board.slide(direction).ok()?;
            Some((from, direction))
        })
    }

    /// What to do next, and why. A done board has none.
    pub fn advise(&mut self, board: Board) -> Option<Advice> {
        let (aim, route) = self.plan(board)?;
        let first = route.iter().next()?;
        let tap =
            self.follow(board).map(|(_, direction)| direction).take_while(|&next| next == first).collect();
        let rest_of_step = self.route(Part::Step(Step::in_hand(board)?), board);
        Some(Advice { board, aim, route, tap, rest_of_step })
    }

    /// The moves that somebody makes who follows every hint from `board` until `part` is done.
    pub fn route(&mut self, part: Part, board: Board) -> Route {
        self.follow(board)
            .take_while(|&(from, _)| !part.is_done(from))
            .map(|(_, direction)| direction)
            .collect()
    }

    /// A shortest way through `part` that leaves finished rows alone. There is none if the earlier parts are not done,
    /// or if it cannot be [proven](Part::is_provable).
    pub fn shortest(&mut self, part: Part, board: Board) -> Option<Route> {
        if part.is_done(board) {
            return Some(Route::default());
        }
        if !part.is_provable() || !part.can_begin(board) {
            return None;
        }
        match part {
            Part::Step(step) => step_search::shortest(step, board),
            Part::Stage(stage) => {
                let search = || Distances::to_homes(part.size(), part.earlier(), &part.tiles());
                self.stages.entry(stage).or_insert_with(search).route(board)
            }
            Part::Board(_) => None,
        }
    }
}
