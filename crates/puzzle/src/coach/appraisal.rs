//! A solve, gone through by stages.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Coach, Part, Stage, Step};
use crate::{Board, Route};

/// A solve follows the method well if it takes at most this share of the coach's own moves, in percent.
const WELL_PERCENT: usize = 110;
/// In a solve that follows the method well, thinking is the thing to work on once it is this share of the time.
const THINKING_PERCENT: u64 = 33;

/// Where some time went. Thinking is the time by which a wait passes twice the player's usual one between taps.
/// The clock starts with the first move, since the time before it may have been a rival's head start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    /// The time in long waits.
    pub thinking_ms: u32,
    /// All the rest.
    pub moving_ms: u32,
}

/// The moves that a player spent on one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// It ends when this is first done.
    pub part: Part,
    /// The position in which it began.
    pub from: Board,
    /// How many moves it has.
    pub moves: usize,
    /// Whether it got that far.
    pub is_finished: bool,
    /// The part's shortest length from there, if that is proven. A player who went shorter still, by moving a finished
    /// row, has none.
    pub shortest: Option<usize>,
    /// How many moves the coach's hints take from there.
    pub method: usize,
    /// Where its time went.
    pub pace: Pace,
}

impl Stretch {
    fn excess(&self) -> usize {
        self.shortest.filter(|_| self.is_finished).map_or(0, |shortest| self.moves - shortest)
    }
}

fn is_well(moves: usize, method: usize) -> bool {
    100 * moves <= WELL_PERCENT * method
}

/// The one thing to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    /// The solve stopped in this stage.
    Stopped(Stretch),
    /// This part was the most moves over its shortest.
    Moves(Stretch),
    /// The moves were good, and this stage had the most thinking.
    Thinking(Stretch),
}

/// What the coach says of a solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Where the whole time went.
    pub pace: Pace,
    /// Each stage that was begun. There is none if the solve did not go by rows, since they would be no measure of it.
    pub stages: Vec<Stretch>,
    /// The parts whose spare moves were not made up for later: stages where those are proven, and elsewhere steps.
    pub costs: Vec<Stretch>,
}

impl Appraisal {
    /// Gives the solve's moves and the coach's own through the same stages, if it finished and follows the method well.
    pub fn praise(&self) -> Option<(usize, usize)> {
        let moves = self.stages.iter().map(|stage| stage.moves).sum();
        let method = self.stages.iter().map(|stage| stage.method).sum();
        (self.stages.last()?.is_finished && moves > 0 && is_well(moves, method)).then_some((moves, method))
    }

    /// The one thing to work on, if anything stands out.
    pub fn focus(&self) -> Option<Focus> {
        let last = *self.stages.last()?;
        if !last.is_finished {
            return Some(Focus::Stopped(last));
        }
        let [thinking, moving] = [self.pace.thinking_ms, self.pace.moving_ms].map(u64::from);
        if self.praise().is_some() && 100 * thinking > THINKING_PERCENT * (thinking + moving) {
            return self
                .stages
                .iter()
                .copied()
                .max_by_key(|stage| stage.pace.thinking_ms)
                .map(Focus::Thinking);
        }
        self.costs.iter().copied().max_by_key(Stretch::excess).map(Focus::Moves)
    }
}

/// A solve, laid out move by move.
struct Played {
    positions: Vec<Board>,
    /// The wait before each move. It is empty if the moves have no times.
    waits: Vec<u32>,
    usual_wait: u32,
}

impl Played {
    fn new(board: Board, route: &Route, times: &[u32]) -> Self {
        let waits: Vec<u32> = times
            .iter()
            .zip(times.first().into_iter().chain(times))
            .map(|(at, last)| at.saturating_sub(*last))
            .collect();
        // The tiles of one tap move at one instant.
        let mut between_taps: Vec<u32> = waits.iter().copied().filter(|&wait| wait > 0).collect();
        between_taps.sort_unstable();
        let usual_wait = between_taps.get(between_taps.len() / 2).copied().unwrap_or(0);
        Self { positions: board.along(route).collect(), waits, usual_wait }
    }

    fn moves(&self) -> usize {
        self.positions.len() - 1
    }

    fn pace(&self, moves: Range<usize>) -> Pace {
        let mut pace = Pace::default();
        for &wait in self.waits.iter().take(moves.end).skip(moves.start) {
            let thinking_ms = wait.saturating_sub(self.usual_wait.saturating_mul(2));
            pace.thinking_ms = pace.thinking_ms.saturating_add(thinking_ms);
            pace.moving_ms = pace.moving_ms.saturating_add(wait - thinking_ms);
        }
        pace
    }

    /// How many tiles below so many `rows` were moved by these moves, and were settled at their end.
    fn settled_below(&self, rows: usize, moves: &Range<usize>) -> usize {
        let (positions, end) = (&self.positions[moves.start..moves.end], self.positions[moves.end]);
        let side = end.size().side();
        let settled = end
            .settled_by_row()
            .enumerate()
            .skip(rows)
            .flat_map(|(row, tiles)| row * side..row * side + tiles);
        settled
            .filter(|&square| positions.iter().any(|earlier| earlier.tiles()[square] != end.tiles()[square]))
            .count()
    }

    /// The moves of each part in turn, as far as the first that was never done.
    fn cut(&self, parts: impl Iterator<Item = Part>) -> Vec<(Part, Range<usize>)> {
        let (mut cuts, mut start) = (Vec::new(), 0);
        for part in parts {
            let end = self.positions[start..].iter().position(|&position| part.is_done(position));
            cuts.push((part, start..end.map_or(self.moves(), |moves| start + moves)));
            let Some(moves) = end else { break };
            start += moves;
        }
        cuts
    }
}

impl Coach {
    /// Goes through a solve by stages, as far as its moves can be made. `times` has the time of each move, or nothing.
    pub fn appraise(&mut self, board: Board, route: &Route, times: &[u32]) -> Appraisal {
        let played = Played::new(board, route, times);
        let pace = played.pace(0..played.moves());
        let cuts = played.cut(Stage::all(board.size()).map(Part::Stage));
        if cuts.iter().zip(1..).any(|((part, moves), rows)| self.works_ahead(&played, *part, moves, rows)) {
            return Appraisal { pace, stages: Vec::new(), costs: Vec::new() };
        }
        let stages: Vec<Stretch> =
            cuts.into_iter().map(|(part, moves)| self.stretch(&played, part, moves)).collect();
        let mut costs = if board.size().has_fewest() {
            self.slow_stages(&stages)
        } else {
            self.slow_steps(&played, &stages)
        };
        costs.retain(|stretch| stretch.excess() > 0);
        Appraisal { pace, stages, costs }
    }

    /// Whether the moves of a row also put tiles below it in order, as solving by fringe or columns does. They are
    /// counted in twos, since one is often luck. So is whatever the method's own moves would have settled.
    fn works_ahead(&mut self, played: &Played, part: Part, moves: &Range<usize>, rows: usize) -> bool {
        let from = played.positions[moves.start];
        let by_the_method = from.after(&self.route(part, from)).unwrap_or(from);
        let luck: usize = by_the_method.settled_by_row().skip(rows).sum();
        rows < part.size().side() - 1 && played.settled_below(rows, moves) / 2 > luck / 2
    }

    /// The stages from whose start the player took longer to finish than each stage's shortest in turn would have. In
    /// any other, the spare moves paid for themselves later.
    fn slow_stages(&mut self, stages: &[Stretch]) -> Vec<Stretch> {
        let mut slow = Vec::new();
        for (nth, stage) in stages.iter().enumerate() {
            let (mut position, mut shortest) = (stage.from, 0);
            for later in &stages[nth..] {
                let route = self.shortest(later.part, position).unwrap_or_default();
                position = position.after(&route).unwrap_or(position);
                shortest += route.len();
            }
            if stages[nth..].iter().map(|later| later.moves).sum::<usize>() > shortest {
                slow.push(*stage);
            }
        }
        slow
    }

    fn stretch(&mut self, played: &Played, part: Part, moves: Range<usize>) -> Stretch {
        let from = played.positions[moves.start];
        let is_finished = part.is_done(played.positions[moves.end]);
        let shortest = self.shortest(part, from).map(|route| route.len());
        Stretch {
            part,
            from,
            moves: moves.len(),
            is_finished,
            shortest: shortest.filter(|&shortest| !is_finished || shortest <= moves.len()),
            method: self.route(part, from).len(),
            pace: played.pace(moves),
        }
    }

    /// The steps of each stage that went badly. In any other, a long step may have been setting up the next.
    fn slow_steps(&mut self, played: &Played, stages: &[Stretch]) -> Vec<Stretch> {
        let went_badly = |step: Step| {
            stages
                .iter()
                .any(|stage| stage.part == Part::Stage(step.stage()) && !is_well(stage.moves, stage.method))
        };
        let cuts = played.cut(Step::all(played.positions[0].size()).map(Part::Step));
        let mut slow = Vec::new();
        for (nth, (part, moves)) in cuts.iter().enumerate() {
            let does_the_next_too = cuts.get(nth + 1).is_some_and(|(_, next)| next.is_empty());
            if matches!(*part, Part::Step(step) if went_badly(step)) && !does_the_next_too {
                slow.push(self.stretch(played, *part, moves.clone()));
            }
        }
        slow
    }

    /// The part that has cost the most moves over its shortest, in all these solves together.
    pub fn weakest(&mut self, solves: &[(Board, Route)]) -> Option<Part> {
        let costs: Vec<Stretch> =
            solves.iter().flat_map(|(board, route)| self.appraise(*board, route, &[]).costs).collect();
        let total =
            |&part: &Part| costs.iter().filter(|cost| cost.part == part).map(Stretch::excess).sum::<usize>();
        costs.iter().map(|cost| cost.part).max_by_key(total)
    }
}
