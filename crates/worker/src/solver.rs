//! The worker's queue of searches, which it runs a slice at a time.

use std::collections::VecDeque;

use puzzle::{ClaimSearch, Effort, Size, review::Review, solver::Tables};

use crate::{Answer, Measured, Question, Reply, Request, Routes};

/// A slice takes some milliseconds.
const SLICE_NODES: u64 = 200_000;

/// The tables of each size, built when they are first needed. The larger sizes have none.
#[derive(Default)]
struct TableCache([Option<Option<Tables>>; Size::ALL.len()]);

impl TableCache {
    fn get(&mut self, size: Size) -> Option<&Tables> {
        self.0[size.side() - 3].get_or_insert_with(|| Tables::small(size)).as_ref()
    }
}

/// Hand it each request, and call [`Solver::poll`] until it [is idle](Solver::is_idle).
#[derive(Default)]
pub struct Solver {
    tables: TableCache,
    /// The most urgent is first. Each has its search once that has begun.
    questions: Vec<(Question, Option<ClaimSearch>)>,
    ticket: u32,
    /// Each review has its route's index and its board's size.
    reviews: VecDeque<(usize, Size, Review)>,
}

impl Solver {
    /// Takes a message from the page. It does no searching.
    pub fn handle(&mut self, request: Request) {
        match request {
            Request::Claims(questions) => self.want(questions),
            Request::Review(routes) => self.review(routes),
        }
    }

    /// Does a slice of work, and gives what that found.
    pub fn poll(&mut self) -> Vec<Reply> {
        let answer = self.work().map(Reply::Answer);
        let measured = self.measure().map(Reply::Measured);
        answer.into_iter().chain(measured).collect()
    }

    /// Whether all that was asked for is done.
    pub fn is_idle(&self) -> bool {
        self.questions.is_empty() && self.reviews.is_empty()
    }

    /// Replaces the questions. A search that is still wanted goes on from where it was.
    pub fn want(&mut self, questions: Vec<Question>) {
        let mut before = std::mem::take(&mut self.questions);
        for question in questions {
            let earlier = before.iter_mut().find(|(asked, _)| *asked == question);
            self.questions.push((question, earlier.and_then(|(_, search)| search.take())));
        }
    }

    /// Replaces the routes under review.
    pub fn review(&mut self, Routes { ticket, routes }: Routes) {
        self.ticket = ticket;
        self.reviews.clear();
        for (nth, (board, route)) in routes.iter().enumerate() {
            self.reviews.push_back((nth, board.size(), Review::new(*board, route)));
        }
    }

    /// Does a slice of a review, unless a question is waiting. Routes take turns, so their lines grow together.
    pub fn measure(&mut self) -> Option<Measured> {
        if !self.questions.is_empty() {
            return None;
        }
        let (route, size, mut review) = self.reviews.pop_front()?;
        let known = review.distances().len();
        review.run(self.tables.get(size), SLICE_NODES);
        let distances = review.distances()[known..].to_vec();
        if !review.is_finished() {
            self.reviews.push_back((route, size, review));
        }
        (!distances.is_empty()).then_some(Measured { ticket: self.ticket, route, distances })
    }

    /// Does a slice of the most urgent search, and gives its answer if that ended it.
    pub fn work(&mut self) -> Option<Answer> {
        let (question, search) = self.questions.first_mut()?;
        let Question { board, dealt } = *question;
        let tables = self.tables.get(board.size());
        let search = search.get_or_insert_with(|| match dealt {
            Some(dealt) => ClaimSearch::dealt(dealt, tables, Effort::STANDARD),
            None => ClaimSearch::new(board, tables, Effort::STANDARD),
        });
        let claim = search.run(SLICE_NODES)?;
        self.questions.remove(0);
        Some(Answer { board, claim })
    }
}

#[test]
fn an_urgent_board_passes_a_hard_one_and_leaving_one_out_cancels_it() {
    let [hard, easy] = ["0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1", "1 2 3/4 5 6/0 7 8"]
        .map(|board| Question { board: board.parse().unwrap(), dealt: None });
    let mut solver = Solver::default();
    solver.want(vec![hard]);
    assert_eq!(solver.work(), None);
    solver.want(vec![easy, hard]);
    assert_eq!(
        solver.work().map(|answer| (answer.board, answer.claim.to_string())),
        Some((easy.board, "Fewest 2".into()))
    );
    assert!(solver.questions[0].1.is_some(), "the hard search was kept");
    solver.want(Vec::new());
    assert!(solver.is_idle());
}
