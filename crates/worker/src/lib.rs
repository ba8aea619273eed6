//! The solvers, for a web worker.
//!
//! The page posts the whole list of what it wants, most urgent first, whenever that changes; so
//! leaving a board out cancels it. The worker posts `null` once it can listen, then an [`Answer`]
//! for each. The page may also post [`Routes`], and gets their distances as they are [`Measured`].
//! All messages are JSON text.

use std::collections::VecDeque;

use puzzle::{Board, Claim, ClaimSearch, Dealt, Effort, Route, Size, review::Review, solver::Tables};
use serde::{Deserialize, Serialize};

/// Some milliseconds.
const SLICE_NODES: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub board: Board,
    /// Where the board came from, which can make its Par shorter.
    pub dealt: Option<Dealt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub board: Board,
    pub claim: Claim,
}

/// Routes to review, in place of any before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Routes {
    /// Comes back with each answer, so that one to an earlier request can be told.
    pub ticket: u32,
    pub routes: Vec<(Board, Route)>,
}

/// The next distances along one of the routes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measured {
    pub ticket: u32,
    pub route: usize,
    pub distances: Vec<u32>,
}

#[derive(Default)]
struct Shelf([Option<Option<Tables>>; Size::ALL.len()]);

impl Shelf {
    fn tables(&mut self, size: Size) -> Option<&Tables> {
        self.0[size.side() - 3].get_or_insert_with(|| Tables::small(size)).as_ref()
    }
}

#[derive(Default)]
pub struct Desk {
    shelf: Shelf,
    /// In order, each with its search once that has begun.
    work: Vec<(Question, Option<ClaimSearch>)>,
    ticket: u32,
    reviews: VecDeque<(usize, Size, Review)>,
}

impl Desk {
    /// A search that is still wanted goes on from where it was.
    pub fn want(&mut self, questions: Vec<Question>) {
        let mut before = std::mem::take(&mut self.work);
        let mut begun = |question| {
            before.iter_mut().find(|(asked, _)| *asked == question).and_then(|(_, search)| search.take())
        };
        self.work = questions.into_iter().map(|question| (question, begun(question))).collect();
    }

    pub fn review(&mut self, Routes { ticket, routes }: Routes) {
        let begin =
            |(nth, (board, route)): (usize, &(Board, Route))| (nth, board.size(), Review::new(*board, route));
        (self.ticket, self.reviews) = (ticket, routes.iter().enumerate().map(begin).collect());
    }

    pub fn is_idle(&self) -> bool {
        self.work.is_empty() && self.reviews.is_empty()
    }

    /// Does a slice of a review, unless a question is waiting. Routes take turns, so their lines grow together.
    pub fn measure(&mut self) -> Option<Measured> {
        let (route, size, mut review) = self.reviews.pop_front_if(|_| self.work.is_empty())?;
        let known = review.distances().len();
        review.run(self.shelf.tables(size), SLICE_NODES);
        let distances = review.distances()[known..].to_vec();
        if !review.is_finished() {
            self.reviews.push_back((route, size, review));
        }
        (!distances.is_empty()).then_some(Measured { ticket: self.ticket, route, distances })
    }

    /// Does a slice of the most urgent search.
    pub fn work(&mut self) -> Option<Answer> {
        let (Question { board, dealt }, search) = self.work.first_mut()?;
        let tables = self.shelf.tables(board.size());
        let begin = || match *dealt {
            Some(dealt) => ClaimSearch::dealt(dealt, tables, Effort::BROWSER),
            None => ClaimSearch::new(*board, tables, Effort::BROWSER),
        };
        let claim = search.get_or_insert_with(begin).run(SLICE_NODES)?;
        Some(Answer { board: self.work.remove(0).0.board, claim })
    }
}

#[test]
fn an_urgent_board_passes_a_hard_one_and_leaving_one_out_cancels_it() {
    let [hard, easy] = ["0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1", "1 2 3/4 5 6/0 7 8"]
        .map(|board| Question { board: board.parse().unwrap(), dealt: None });
    let mut desk = Desk::default();
    desk.want(vec![hard]);
    assert_eq!(desk.work(), None);
    desk.want(vec![easy, hard]);
    assert_eq!(
        desk.work().map(|answer| (answer.board, answer.claim.to_string())),
        Some((easy.board, "Fewest 2".into()))
    );
    assert!(desk.work[0].1.is_some(), "the hard search was kept");
    desk.want(Vec::new());
    assert!(desk.is_idle());
}
