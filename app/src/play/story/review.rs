//! How far from done every solve was through the race, and where it lost moves.

use leptos::prelude::*;
use puzzle::{
    Board, Direction,
    review::{self, Loss, Timeline},
};
use worker::Question;

use super::traces::{Story, Trace};
use crate::{
    platform::effect,
    services::solver::{Distances, Solver, use_solver},
};

/// How many of a solve's losses, and of the changes of lead, are singled out.
pub const LISTED: usize = 5;

/// One solve, after so many of its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub solve: usize,
    pub after: usize,
}

/// A solve takes the lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub time: u32,
    pub solve: usize,
    /// The solve that was passed, at its last wrong move.
    pub slip: Option<Moment>,
}

fn is_measured(solves: &[Trace], distances: &[Vec<u32>]) -> bool {
    solves.iter().zip(distances).all(|(solve, known)| known.len() >= solve.positions.len())
}

/// Above 4×4 the distances are only bounds, so only a way back to the same position is proven to be a loss.
fn proven_losses(solve: &Trace, distances: &[u32]) -> Vec<Loss> {
    let board = solve.positions[0];
    if board.size().has_fewest() { review::losses(distances) } else { review::detours(board, &solve.route) }
}

fn leads(story: &Story, distances: &[Vec<u32>]) -> Vec<Lead> {
    let solves = &story.solves;
    // A seat that never moved does not lead by others' slips. Nor does an unrated one.
    let is_racing = |&nth: &usize| !solves[nth].is_unrated && !solves[nth].times.is_empty();
    let racing: Vec<usize> = (0..solves.len()).filter(is_racing).collect();
    // Somebody who is not in an excerpt may have led, so it cannot say who did.
    if story.is_excerpt || racing.len() < 2 || !is_measured(solves, distances) {
        return Vec::new();
    }
    let timeline = |&nth: &usize| Timeline { times: &solves[nth].times, distances: &distances[nth] };
    let last_slip = |passed: usize, time: u32| {
        let made = solves[passed].times.partition_point(|&at| at <= time);
        let slips = proven_losses(&solves[passed], &distances[passed][..=made]);
        let after = slips.iter().map(|loss| loss.after).filter(|&after| after < made).max();
        Moment { solve: passed, after: after.unwrap_or(made) }
    };
    let mut leads: Vec<Lead> = Vec::new();
    for (time, leader) in review::leads(&racing.iter().map(timeline).collect::<Vec<_>>()) {
        let slip = leads.last().map(|passed| last_slip(passed.solve, time));
        leads.push(Lead { time, solve: racing[leader], slip });
    }
    leads
}

/// A review, which fills in as the solver measures. Each method follows that, and the player's choice.
#[derive(Clone, Copy)]
pub struct Review {
    pub story: StoredValue<Story>,
    pub distances: Distances,
    /// Whether the distances are true ones, and not only bounds.
    pub is_exact: bool,
    pub is_measured: Memo<bool>,
    /// It is empty until every solve is measured.
    pub leads: Memo<Vec<Lead>>,
    /// The moment that the player chose, or else their own worst.
    pub shown: Memo<Moment>,
    chosen: RwSignal<Option<Moment>>,
    solver: Solver,
}

fn worst_moment(solve: usize, story: StoredValue<Story>, distances: Distances) -> Moment {
    let losses = proven_losses(&story.read_value().solves[solve], &distances.read()[solve]);
    Moment { solve, after: losses.first().map_or(0, |worst| worst.after) }
}

impl Review {
    /// Has the story measured for as long as the calling component lives.
    pub fn start(story: Story) -> Self {
        let solver = use_solver();
        let distances =
            solver.review(story.solves.iter().map(|solve| (story.board, solve.route.clone())).collect());
        let own = story.own;
        let is_exact = story.board.size().has_fewest();
        let story = StoredValue::new(story);
        let chosen = RwSignal::new(None);
        let is_measured = Memo::new(move |_| is_measured(&story.read_value().solves, &distances.read()));
        let shown = Memo::new(move |_| match chosen.get() {
            Some(moment) => moment,
            None if is_measured.get() => worst_moment(own, story, distances),
            None => Moment { solve: own, after: 0 },
        });
        let leads = Memo::new(move |_| leads(&story.read_value(), &distances.read()));
        let review = Self { story, distances, is_exact, is_measured, leads, shown, chosen, solver };
        effect(move || {
            let loss = review.shown_loss().filter(|_| is_exact);
            let question = loss.map(|_| Question { board: review.position(), dealt: None });
            solver.want(question.into_iter().collect());
        });
        solver.cancel_on_cleanup();
        review
    }

    pub fn choose(self, moment: Moment) {
        self.chosen.set(Some(moment));
    }

    /// A solve's losses, worst first.
    pub fn losses(self, solve: usize) -> Vec<Loss> {
        proven_losses(&self.story.read_value().solves[solve], &self.distances.read()[solve])
    }

    /// Where a solve lost most, or else its start.
    pub fn worst_moment(self, solve: usize) -> Moment {
        worst_moment(solve, self.story, self.distances)
    }

    /// How far from done a moment is, once that has been measured.
    pub fn distance(self, Moment { solve, after }: Moment) -> Option<u32> {
        self.distances.read()[solve].get(after).copied()
    }

    /// The position at the shown moment.
    pub fn position(self) -> Board {
        let Moment { solve, after } = self.shown.get();
        self.story.read_value().solves[solve].positions[after]
    }

    /// The move that was played from it.
    pub fn played(self) -> Option<Direction> {
        let Moment { solve, after } = self.shown.get();
        self.story.read_value().solves[solve].route.moves().get(after).copied()
    }

    /// The loss that began with that move, if one did.
    pub fn shown_loss(self) -> Option<Loss> {
        let Moment { solve, after } = self.shown.get();
        self.losses(solve).into_iter().find(|loss| loss.after == after)
    }

    /// The first move of a shortest route from the shown loss, once that is proven.
    pub fn better_move(self) -> Option<Direction> {
        self.shown_loss()?;
        self.solver.claim(self.position())?.fewest()?.route().iter().next()
    }
}

#[test]
fn a_change_of_lead_points_at_the_last_slip_of_the_solve_that_was_passed() {
    let board: Board = "1 2 3/0 4 6/7 5 8".parse().unwrap();
    let solve = |route: &str, times: &[u32]| Trace::new(String::new(), board, &route.parse().unwrap(), times);
    let solves = vec![solve("", &[]), solve("LR", &[100, 200]), solve("LU", &[300, 400])];
    let story = Story { board, claim: None, solves, own: 0, is_excerpt: false };
    assert_eq!(leads(&story, &[vec![3], vec![3, 2, 3], vec![3]]), []);
    let distances = [vec![3], vec![3, 2, 3], vec![3, 2, 1]];
    assert_eq!(leads(&Story { is_excerpt: true, ..story.clone() }, &distances), []);
    let leads = leads(&story, &distances);
    assert_eq!(leads.last(), Some(&Lead { time: 300, solve: 2, slip: Some(Moment { solve: 1, after: 1 }) }));
    assert!(leads.iter().all(|lead| lead.solve != 0));
}
