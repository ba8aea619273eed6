//! One game or race, with its moves.

use std::cmp::Ordering;

use puzzle::{Board, Dealt, Route, Seed};
use race::{
    Figure, Millis, MoveLog, Solve,
    record::{self, Claimed},
    solo::{Attempt, Practice},
};

use crate::summary::{Detail, Kind, Mode, Strike, Summary, attempt_id};

/// Every instant in a journal is before the year 10000, so that any browser can write it as a date.
const LAST_INSTANT: Millis = 253_402_300_799_999;

/// One game or race. It is stored and sent as JSON, which `docs/formats.md` describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its figures.
    pub summary: Summary,
    pub(crate) seed: Option<Seed>,
    /// With none, the seed deals it.
    pub(crate) board: Option<Board>,
    pub(crate) route: Route,
    /// There is one for each move of the route, or else there are none.
    pub(crate) times: Vec<u32>,
    /// The route of the board's Fewest or Par.
    pub(crate) claimed: Option<Route>,
    pub(crate) sealed_until: Millis,
}

/// Why an entry cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryFault {
    /// It has no board, or none of its size.
    #[error("it has no board of its size")]
    NoBoard,
    /// Its seed deals another board.
    #[error("its seed does not deal its board")]
    OtherBoard,
    /// Its route cannot be played, or is not the one that its figures tell of.
    #[error("its moves do not agree with its board and its figures")]
    FalseRoute,
    /// An instant is before 1970 or after 9999.
    #[error("its date cannot be right")]
    Date,
}

impl Entry {
    /// An entry of figures alone, to which a board and moves can be added.
    pub(crate) fn bare(summary: Summary, seed: Option<Seed>) -> Self {
        Self {
            summary,
            seed,
            board: None,
            route: Route::default(),
            times: Vec::new(),
            claimed: None,
            sealed_until: 0,
        }
    }

    /// An attempt as release 0.1.0 kept it, with no moves.
    pub fn of_attempt((size, shuffle): Kind, Attempt { at, seed, time_ms, moves, claim }: Attempt) -> Self {
        let summary = Summary {
            id: attempt_id(Dealt { seed, size, shuffle }),
            at,
            mode: Mode::Alone,
            size,
            shuffle: Some(shuffle),
            time_ms,
            moves,
            claim,
            placing: None,
            session: 0,
            detail: Detail::Figures,
            strike: Strike::default(),
        };
        Self::bare(summary, Some(seed))
    }

    /// Adds the play. Of a game that is longer than [`Solve::MOST_MOVES`], only the figures are kept.
    pub(crate) fn with_play(mut self, board: Board, log: &MoveLog, claimed: Option<&Route>) -> Self {
        self.board = Some(board);
        self.summary.claim = claimed.map(|route| route.len() as u32);
        if (1..=Solve::MOST_MOVES).contains(&log.len()) {
            self.summary.detail = Detail::Timed;
            self.route = log.route().clone();
            self.times = log.times().to_vec();
            self.claimed = claimed.cloned();
        }
        self
    }

    /// Makes one entry of two with the same id: the telling that knows more, with the later word on its strike.
    pub fn merge(self, other: Self) -> Self {
        let strike = self.summary.strike.max(other.summary.strike);
        let order = self.summary.merit().cmp(&other.summary.merit()).then_with(|| self.cmp_play(&other));
        let mut better = if order.is_lt() { other } else { self };
        better.summary.strike = strike;
        better
    }

    /// Any order will do here, so long as every device has the same.
    fn cmp_play(&self, other: &Self) -> Ordering {
        let play = |entry: &Self| {
            let routes =
                [Some(&entry.route), entry.claimed.as_ref()].map(|route| route.map(Route::to_string));
            let board = entry.board.map(|board| board.to_string());
            (entry.seed.map(|seed| seed.0), board, routes, entry.times.clone(), entry.sealed_until)
        };
        play(self).cmp(&play(other))
    }

    /// Strikes it from the statistics, or puts it back. That outranks the last word even if the clock is behind.
    pub fn strike(&mut self, is_struck: bool, now: Millis) {
        self.summary.strike = Strike { at: now.max(self.summary.strike.at + 1), is_struck };
    }

    /// What dealt its board, if that is known.
    pub fn dealt(&self) -> Option<Dealt> {
        Some(Dealt { seed: self.seed?, size: self.summary.size, shuffle: self.summary.shuffle? })
    }

    /// The position that it started from. An entry that passes [`Self::check`] has one.
    pub fn board(&self) -> Option<Board> {
        self.board.or_else(|| self.dealt().map(Dealt::board))
    }

    /// Its moves with their times, if it has them.
    pub fn log(&self) -> Option<MoveLog> {
        (!self.times.is_empty()).then(|| self.route.iter().zip(self.times.iter().copied()).collect())
    }

    /// The board's Fewest or Par, if that was known.
    pub fn figure(&self) -> Option<Figure> {
        let kind = if self.summary.size.has_fewest() { record::Kind::Fewest } else { record::Kind::Par };
        Some(Figure { kind, moves: self.summary.claim? as usize })
    }

    /// The same, with its route.
    pub fn claimed(&self) -> Option<Claimed> {
        let Figure { kind, moves } = self.figure()?;
        Some(Claimed { kind, moves, route: self.claimed.clone()? })
    }

    /// Whether others may still be racing its board, so that nothing may be shown of it.
    pub fn is_sealed(&self, now: Millis) -> bool {
        now < self.sealed_until
    }

    /// The solve to make a challenge of, if it was finished and has its moves.
    pub fn solve(&self) -> Option<Solve> {
        self.summary.time_ms?;
        let practice = match self.summary.mode {
            Mode::Spoilt => Some(Practice::Aided),
            Mode::Practice => Some(Practice::Known),
            Mode::DailyPractice => Some(Practice::Repeated),
            _ => None,
        };
        let from_first_move = !self.summary.mode.is_race();
        Some(Solve { log: self.log()?, board: self.board()?, dealt: self.dealt(), from_first_move, practice })
    }

    /// Replays it, and holds that against its figures. Call it on any that comes from outside.
    pub fn check(&self) -> Result<(), EntryFault> {
        let Summary { at, session, strike, size, moves, time_ms, claim, .. } = self.summary;
        if ![at, session, strike.at, self.sealed_until].iter().all(|at| (0..=LAST_INSTANT).contains(at)) {
            return Err(EntryFault::Date);
        }
        if self.board.map_or(self.dealt().is_none(), |board| board.size() != size) {
            return Err(EntryFault::NoBoard);
        }
        let end_of = |route: &Route| self.board?.after(route).ok();
        let is_route_true = self.route.is_empty()
            || (self.route.len() == moves as usize
                && self.route.len() <= Solve::MOST_MOVES
                && end_of(&self.route).is_some_and(|end| end.is_done() || time_ms.is_none()));
        let is_claim_true = self.claimed.as_ref().is_none_or(|route| {
            claim == Some(route.len() as u32) && end_of(route).is_some_and(|end| end.is_done())
        });
        if is_route_true && is_claim_true { Ok(()) } else { Err(EntryFault::FalseRoute) }
    }

    /// Does the same, and also deals its seed, which takes a hundred times as long.
    pub(crate) fn check_with_seed(&self) -> Result<(), EntryFault> {
        match (self.board, self.dealt()) {
            (Some(board), Some(dealt)) if dealt.board() != board => Err(EntryFault::OtherBoard),
            _ => self.check(),
        }
    }
}
