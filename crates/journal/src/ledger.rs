//! A session's attempts, with their running averages and their bests.

use race::solo::{Attempt, Average, Statistics};

use crate::{
    index::Index,
    summary::{Kind, SessionId, Summary},
};

/// One attempt in a [`Ledger`]. Its figures are in the order of [`Ledger::COUNTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The attempt.
    pub summary: Summary,
    /// Its number in the session, from 1.
    pub nth: usize,
    /// Its time, and the averages that end with it. A struck attempt has none.
    pub figures: [Option<Average>; 3],
    /// Which of those beat every earlier one of the session.
    pub is_best: [bool; 3],
    /// By how much its time beats every earlier one at this kind of board, in any session.
    pub record_by_ms: Option<u32>,
}

/// The attempts of one session at one kind of board.
#[derive(Clone, Debug)]
pub struct Ledger {
    kind: Kind,
    session: SessionId,
    lines: Vec<Line>,
    counted: Vec<Attempt>,
    bests: [Option<u32>; 3],
    record_ms: Option<u32>,
    /// The index's count of rewrites, and how many of its summaries have been gone through.
    seen: (u64, usize),
}

/// Takes a time for the best if it is, and gives by how much it beats an earlier one.
fn keep_best(best: &mut Option<u32>, time_ms: u32) -> Option<u32> {
    let earlier = best.replace(best.map_or(time_ms, |best| best.min(time_ms)))?;
    (time_ms < earlier).then(|| earlier - time_ms)
}

impl Ledger {
    /// How many attempts each of a line's figures takes.
    pub const COUNTS: [usize; 3] = [1, 5, 12];

    /// An empty one. Call [`Self::catch_up`] next.
    pub fn new(kind: Kind, session: SessionId) -> Self {
        Self {
            kind,
            session,
            lines: Vec::new(),
            counted: Vec::new(),
            bests: [None; 3],
            record_ms: None,
            seen: (0, 0),
        }
    }

    /// Its session.
    pub fn session(&self) -> SessionId {
        self.session
    }

    /// Its attempts, oldest first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The session's best time and best averages.
    pub fn bests(&self) -> [Option<u32>; 3] {
        self.bests
    }

    /// Takes in what the index has gained. It starts over only if something earlier has changed.
    pub fn catch_up(&mut self, index: &Index) {
        if self.seen.0 != index.rewrites {
            *self = Self::new(self.kind, self.session);
        }
        for summary in &index.all()[self.seen.1..] {
            if summary.is_attempt_at(self.kind) {
                self.add(*summary);
            }
        }
        self.seen = (index.rewrites, index.all().len());
    }

    fn add(&mut self, summary: Summary) {
        let attempt = summary.attempt();
        let record_by_ms = attempt.and_then(|attempt| keep_best(&mut self.record_ms, attempt.time_ms?));
        if summary.session != self.session {
            return;
        }
        let nth = self.lines.len() + 1;
        let mut line = Line { summary, nth, figures: [None; 3], is_best: [false; 3], record_by_ms };
        if let Some(attempt) = attempt {
            self.counted.push(attempt);
            line.figures = Self::COUNTS.map(|count| Statistics(&self.counted).latest(count));
        }
        for (column, figure) in line.figures.into_iter().enumerate() {
            if let Some(Average::Time(time_ms)) = figure {
                line.is_best[column] = keep_best(&mut self.bests[column], time_ms).is_some();
            }
        }
        self.lines.push(line);
    }
}
