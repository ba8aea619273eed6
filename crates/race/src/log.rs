use puzzle::{Direction, Route};
use serde::{Deserialize, Serialize};

use crate::{MemberId, Millis};

/// Moves, each with its time in milliseconds from GO. The times never fall.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct MoveLog {
    route: Route,
    times: Vec<u32>,
}

#[derive(Deserialize)]
struct Unchecked {
    route: Route,
    times: Vec<u32>,
}

impl TryFrom<Unchecked> for MoveLog {
    type Error = &'static str;

    fn try_from(Unchecked { route, mut times }: Unchecked) -> Result<Self, Self::Error> {
        if route.len() != times.len() {
            return Err("a log needs one time for each move");
        }
        for nth in 1..times.len() {
            times[nth] = times[nth].max(times[nth - 1]);
        }
        Ok(Self { route, times })
    }
}

impl MoveLog {
    /// How many moves it holds.
    pub fn len(&self) -> usize {
        self.times.len()
    }

    /// Whether no move has been made yet.
    pub fn is_empty(&self) -> bool {
        self.times.is_empty()
    }

    /// The moves without their times.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// One time for each move of the route, in the same order.
    pub fn times(&self) -> &[u32] {
        &self.times
    }

    /// The time of the last move, or 0.
    pub fn last_time(&self) -> u32 {
        self.times.last().copied().unwrap_or(0)
    }

    /// The moves from index `from` on.
    pub fn since(&self, from: usize) -> impl Iterator<Item = (Direction, u32)> + '_ {
        self.route.moves().iter().copied().zip(self.times.iter().copied()).skip(from)
    }

    /// How many moves were made at `time` or before.
    pub fn made_by(&self, time: u32) -> usize {
        self.times.partition_point(|&at| at <= time)
    }

    /// Adds a move. A clock that was corrected backwards cannot put it before the last one.
    pub fn push(&mut self, direction: Direction, at: u32) {
        self.times.push(at.max(self.last_time()));
        self.route.push(direction);
    }

    /// A copy in which every move from index `from` on is made `by` later.
    pub(crate) fn delayed(&self, from: usize, by: Millis) -> Self {
        let later = |at: u32| (Millis::from(at) + by).clamp(0, u32::MAX.into()) as u32;
        self.since(0)
            .take(from)
            .chain(self.since(from).map(|(direction, at)| (direction, later(at))))
            .collect()
    }
}

impl FromIterator<(Direction, u32)> for MoveLog {
    fn from_iter<I: IntoIterator<Item = (Direction, u32)>>(moves: I) -> Self {
        let mut log = Self::default();
        for (direction, at) in moves {
            log.push(direction, at);
        }
        log
    }
}

/// A stretch of a seat's log, on its way to the race. Sending one twice changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Whose moves they are. A report for any seat but the sender's is refused.
    pub seat: MemberId,
    /// The index in the seat's log of the first of these moves.
    pub from: usize,
    /// They may overlap what the race holds, but must agree with it and leave no gap.
    pub moves: MoveLog,
    /// What the seat says of itself after these moves, if anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declares: Option<Declaration>,
}

/// What a seat says of its log, once these moves are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declaration {
    /// The board is done. The race replays the moves, and refuses the report if it is not.
    Finished,
    /// The seat will make no more moves.
    GaveUp,
    /// The log lacks nothing up to this time from GO.
    CompleteTo(u32),
}
