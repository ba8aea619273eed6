//! One seat's copy of the board. It takes no client's word for a position or a count.

use puzzle::{Board, Route};
use serde::{Deserialize, Serialize};

use crate::{Deal, Declaration, MoveLog, Refusal, Report, Terms};

/// How a seat that solved the board is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The time from GO to the last move, with any charge.
    pub time_ms: u32,
    /// What was added because the finish took longer than the allowance to arrive.
    pub charged_ms: u32,
    /// It broke the speed limit.
    pub unrated: bool,
}

/// How a seat stopped playing of its own accord. One that ran out of time has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It solved the board.
    Finished(Finish),
    /// It gave up, and is placed by how far from done it was.
    GaveUp,
}

impl Outcome {
    /// The finish, unless the seat gave up.
    pub fn finish(self) -> Option<Finish> {
        match self {
            Self::Finished(finish) => Some(finish),
            Self::GaveUp => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub log: MoveLog,
    pub position: Board,
    pub outcome: Option<Outcome>,
    /// The log lacks nothing up to this time.
    pub complete_to: u32,
    pub outage: Option<Outage>,
    /// When its finish starts the wait. That is its time, unless an outage kept it from the others.
    pub wait_from: u32,
    /// When its board turns face up, which is after GO if another seat has a head start.
    pub starts_ms: u32,
}

/// A time in which the server may have been deaf to a seat. Times are from GO.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outage {
    pub from: u32,
    /// When the race stops waiting for the seat.
    pub until: u32,
    /// When the seat was heard from again, if that was in time.
    pub back: Option<u32>,
}

impl Outage {
    fn end(self) -> u32 {
        self.back.unwrap_or(self.until)
    }
}

/// What a report is judged by. Times are from GO.
pub(crate) struct ReportContext<'a> {
    pub terms: &'a Terms,
    pub deal: &'a Deal,
    pub arrival: u32,
    /// This is `None` once no more moves count.
    pub deadline: Option<u32>,
}

/// Says why a report that starts beyond the end of the log is refused. One that was refused for the limit on moves
/// leaves such a gap before all that follow it, and sending them again would never help.
fn refusal_of_gap(report: &Report, terms: &Terms) -> Refusal {
    let end = report.from.checked_add(report.moves.len());
    if end.is_some_and(|end| end > terms.most_moves) { Refusal::TooManyMoves } else { Refusal::MovesMissing }
}

impl Play {
    pub fn new(board: Board, starts_ms: u32) -> Self {
        Self {
            log: MoveLog::default(),
            position: board,
            outcome: None,
            complete_to: 0,
            outage: None,
            wait_from: 0,
            starts_ms,
        }
    }

    /// An outage that follows hard on another is one with it.
    pub fn note_outage(&mut self, from: u32, until: u32, allowance: u32) {
        let earlier = self.outage.filter(|earlier| from <= earlier.end().saturating_add(allowance));
        self.outage = Some(Outage { from: earlier.map_or(from, |earlier| earlier.from), until, back: None });
    }

    pub fn come_back(&mut self, time: u32) {
        if let Some(outage) = self.outage.as_mut().filter(|outage| time <= outage.until) {
            outage.back.get_or_insert(time);
        }
    }

    /// A new socket is where lost moves are sent again, so it counts even if the seat had been heard from before.
    pub fn come_back_by_socket(&mut self, time: u32) {
        if let Some(outage) = self.outage.as_mut().filter(|outage| time <= outage.until) {
            outage.back = Some(time);
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        self.outcome?.finish()
    }

    /// Takes a report whole or not at all, except that moves made in time count even when later
    /// ones in the same report do not.
    pub fn take_report(&mut self, report: &Report, context: &ReportContext) -> Result<(), Refusal> {
        let Some(held) = self.log.route().moves().get(report.from..) else {
            return Err(refusal_of_gap(report, context.terms));
        };
        if held.iter().zip(report.moves.route().moves()).any(|(held, sent)| held != sent) {
            return Err(Refusal::MovesDiffer);
        }
        let believed = |(direction, at): (_, u32)| (direction, at.max(self.starts_ms).min(context.arrival));
        let fresh: MoveLog = report.moves.since(held.len()).map(believed).collect();
        if context.arrival < self.starts_ms && !fresh.is_empty() {
            return Err(Refusal::BeforeGo);
        }
        let claims_finish = report.declares == Some(Declaration::Finished);
        if fresh.is_empty() && (self.outcome.is_some() || context.deadline.is_none()) {
            if claims_finish && self.finish().is_none() {
                return Err(Refusal::FalseFinish);
            }
            return Ok(());
        }
        let deadline = context.deadline.ok_or(Refusal::AfterEnd)?;
        if self.outcome.is_some() {
            return Err(Refusal::SeatDone);
        }

        let in_time = fresh.made_by(deadline);
        let is_cut = in_time < fresh.len();
        let moves = self.log.len() + in_time;
        if moves > context.terms.most_moves {
            return Err(Refusal::TooManyMoves);
        }
        let mut position = self.position;
        for direction in fresh.route().iter().take(in_time) {
            if position.is_done() {
                return Err(Refusal::SeatDone);
            }
            position.slide(direction).map_err(|_| Refusal::IllegalMove)?;
        }
        if claims_finish && !is_cut && !position.is_done() {
            return Err(Refusal::FalseFinish);
        }
        if position.is_done() && context.deal.claim.fewest().is_some_and(|fewest| moves < fewest.moves()) {
            return Err(Refusal::ImpossibleFinish);
        }

        for (direction, at) in fresh.since(0).take(in_time) {
            self.log.push(direction, at);
        }
        self.position = position;
        if position.is_done() {
            let finish = self.timed_finish(context);
            self.wait_from = finish.time_ms.max(context.arrival.saturating_sub(context.terms.allowance_ms));
            self.outcome = Some(Outcome::Finished(finish));
            // An outage holds a race open, so a finish can be charged past the deadline. It loses its last move
            // at once, so that nobody is shown a finish that the end would take back.
            if finish.time_ms > deadline {
                self.cut(context.deal.board, deadline);
                self.complete_to = deadline;
            }
        } else if is_cut {
            self.complete_to = deadline;
        } else {
            match report.declares {
                Some(Declaration::GaveUp) => self.outcome = Some(Outcome::GaveUp),
                Some(Declaration::CompleteTo(time)) => self.complete_to = self.complete_to.max(time),
                Some(Declaration::Finished) | None => {}
            }
        }
        if is_cut { Err(Refusal::AfterEnd) } else { Ok(()) }
    }

    fn timed_finish(&self, context: &ReportContext) -> Finish {
        let claimed = self.log.last_time();
        let earliest = |arrival: u32| arrival.saturating_sub(context.terms.allowance_ms);
        let time_ms = match self.outage {
            // It would have arrived had the server been there, so only the delay since then counts.
            Some(outage) if claimed < outage.end() => {
                claimed.max(earliest(outage.from)) + earliest(context.arrival).saturating_sub(outage.end())
            }
            _ => claimed.max(earliest(context.arrival)),
        };
        Finish {
            time_ms,
            charged_ms: time_ms - claimed,
            unrated: context.terms.is_too_fast(self.log.len(), time_ms),
        }
    }

    /// The whole route that the seat says it has played, with a report's moves.
    pub fn route_with(&self, report: &Report) -> Route {
        self.log.route().iter().take(report.from).chain(report.moves.route().iter()).collect()
    }

    /// Plays a script as far as `time`. It stops for good at a move that cannot be made.
    pub fn follow_script(&mut self, script: &MoveLog, time: u32, terms: &Terms) {
        for (direction, at) in script.since(self.log.len()).take_while(|&(_, at)| at <= time) {
            if self.outcome.is_some() {
                return;
            }
            if self.position.slide(direction).is_err() {
                self.outcome = Some(Outcome::GaveUp);
                return;
            }
            self.log.push(direction, at);
            if self.position.is_done() {
                let unrated = terms.is_too_fast(self.log.len(), at);
                self.outcome = Some(Outcome::Finished(Finish { time_ms: at, charged_ms: 0, unrated }));
            }
        }
    }

    /// Counts its times from `origin`.
    pub fn restart_clock(&mut self, origin: u32, terms: &Terms) {
        self.log = self.log.delayed(0, -i64::from(origin));
        self.wait_from = self.wait_from.saturating_sub(origin);
        if let Some(Outcome::Finished(finish)) = &mut self.outcome {
            finish.time_ms -= origin;
            finish.unrated = terms.is_too_fast(self.log.len(), finish.time_ms);
        }
    }

    /// Forgets what was played after the deadline, which a late finish can bring forward.
    pub fn cut(&mut self, board: Board, deadline: u32) {
        let finished_late = self.finish().is_some_and(|finish| finish.time_ms > deadline);
        let kept = self.log.made_by(deadline).min(self.log.len() - usize::from(finished_late));
        if kept < self.log.len() {
            self.log = self.log.since(0).take(kept).collect();
            self.position = board.after(self.log.route()).expect("these moves were replayed before");
            self.outcome = None;
        }
    }
}
