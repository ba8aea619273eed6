use puzzle::{Board, Claim, Dealt, Route, Run};
use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::{Millis, MoveLog, Solve, practice::Practice};

/// A game that nobody has touched for this long has been dropped.
const ABANDONED_MS: u32 = 60 * 60 * 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stopwatch {
    /// The first move has not been made.
    Waiting,
    Running {
        since: Millis,
    },
    /// The game is paused or finished, with this on the clock.
    Stopped(u32),
}

/// One board, played alone. Every `now` is in Unix milliseconds, so the clock outlasts a reload.
///
/// ```
/// let mut game = race::solo::Game::known("1 2 3/4 5 6/0 7 8".parse().unwrap(), None);
/// game.slide(game.position().tap(7).unwrap(), 5_000);
/// game.slide(game.position().tap(8).unwrap(), 5_250);
/// assert_eq!((game.is_finished(), game.moves(), game.time(9_999)), (true, 2, 250));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    board: Board,
    dealt: Option<Dealt>,
    position: Board,
    /// Its times are from the first move.
    log: MoveLog,
    clock: Stopwatch,
    practice: Option<Practice>,
    claim: Option<Claim>,
    /// The player's shortest route on this board, through every restart.
    shortest: Option<Route>,
}

impl Game {
    /// A game on a board that the player has never seen, so that it counts.
    pub fn fresh(dealt: Dealt) -> Self {
        Self { practice: None, ..Self::known(dealt.board(), Some(dealt)) }
    }

    /// A game on a board that came from a link or was pasted, which is practice from the start.
    pub fn known(board: Board, dealt: Option<Dealt>) -> Self {
        Self {
            board,
            dealt,
            position: board,
            log: MoveLog::default(),
            clock: Stopwatch::Waiting,
            practice: Some(Practice::Known),
            claim: None,
            shortest: None,
        }
    }

    /// The position that the game started from.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What dealt the board, unless it came with no seed.
    pub fn dealt(&self) -> Option<Dealt> {
        self.dealt
    }

    /// Where the tiles stand now.
    pub fn position(&self) -> Board {
        self.position
    }

    /// How many moves have been made since the start, or the last restart.
    pub fn moves(&self) -> usize {
        self.log.len()
    }

    /// Those moves, timed from the first of them.
    pub fn log(&self) -> &MoveLog {
        &self.log
    }

    /// The first reason why the game stopped counting, or `None` while it counts.
    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    /// The board's Fewest or Par, once [`learn`](Self::learn) has been given it.
    pub fn claim(&self) -> Option<&Claim> {
        self.claim.as_ref()
    }

    /// The solve to make a ghost of, once the game is finished.
    pub fn solve(&self) -> Option<Solve> {
        let Self { board, dealt, practice, .. } = *self;
        let is_solved = self.is_finished() && self.moves() > 0;
        is_solved.then(|| Solve { board, dealt, log: self.log.clone(), from_first_move: true, practice })
    }

    /// The player's own route, where it is shorter than Par.
    pub fn par_beaten_by(&self) -> Option<&Route> {
        self.shortest
            .as_ref()
            .filter(|own| matches!(&self.claim, Some(Claim::Par(par)) if own.len() < par.moves()))
    }

    /// Whether the board is done, after which no move is taken until a restart.
    pub fn is_finished(&self) -> bool {
        self.position.is_done()
    }

    /// Whether the clock is going: after the first move, and neither paused nor finished.
    pub fn is_running(&self) -> bool {
        matches!(self.clock, Stopwatch::Running { .. })
    }

    /// Whether moves are being ignored until [`resume`](Self::resume).
    pub fn is_paused(&self) -> bool {
        matches!(self.clock, Stopwatch::Stopped(_)) && !self.is_finished()
    }

    /// What the clock shows, in milliseconds. It is never less than the time of the last move.
    pub fn time(&self, now: Millis) -> u32 {
        match self.clock {
            Stopwatch::Waiting => 0,
            Stopwatch::Running { since } => {
                (now - since).clamp(self.log.last_time().into(), u32::MAX.into()) as u32
            }
            Stopwatch::Stopped(time) => time,
        }
    }

    /// Takes the board's claim, if its route does solve the board. The first one stands.
    pub fn learn(&mut self, claim: Claim) {
        if self.claim.is_none() && self.board.is_solved_by(claim.route()) {
            self.claim = Some(claim);
        }
    }

    /// Slides a run, and starts the clock if it is the first. If that finishes a game which counts, it gives
    /// the attempt, which the caller must keep: it is not given again.
    pub fn slide(&mut self, run: Run, now: Millis) -> Option<Attempt> {
        for _ in 0..run.tiles {
            if self.is_paused() || self.is_finished() {
                return None;
            }
            self.position.slide(run.direction).ok()?;
            if self.clock == Stopwatch::Waiting {
                self.clock = Stopwatch::Running { since: now };
            }
            self.log.push(run.direction, self.time(now));
            if self.is_finished() {
                let attempt = self.attempt(Some(self.log.last_time()));
                self.clock = Stopwatch::Stopped(self.log.last_time());
                if self.shortest.as_ref().is_none_or(|best| self.log.len() < best.len()) {
                    self.shortest = Some(self.log.route().clone());
                }
                return attempt;
            }
        }
        None
    }

    fn attempt(&self, time_ms: Option<u32>) -> Option<Attempt> {
        let (Stopwatch::Running { since }, Some(dealt), None) = (self.clock, self.dealt, self.practice)
        else {
            return None;
        };
        let claim = self.claim.as_ref().map(|claim| claim.route().len() as u32);
        Some(Attempt { at: since, seed: dealt.seed, time_ms, moves: self.log.len() as u32, claim })
    }

    /// What it counts as if it is dropped now.
    pub fn if_dropped(&self) -> Option<Attempt> {
        self.attempt(None)
    }

    /// Goes back to the start, and gives the attempt that this drops.
    pub fn restart(&mut self) -> Option<Attempt> {
        let dropped = self.if_dropped();
        if self.clock != Stopwatch::Waiting {
            self.position = self.board;
            self.log = MoveLog::default();
            self.clock = Stopwatch::Waiting;
            self.practice.get_or_insert(Practice::Repeated);
        }
        dropped
    }

    /// Stops a running clock, which makes the game practice.
    pub fn pause(&mut self, now: Millis) {
        if self.is_running() {
            self.clock = Stopwatch::Stopped(self.time(now));
            self.practice.get_or_insert(Practice::Paused);
        }
    }

    /// Starts a paused clock again from where it stopped. The game stays practice.
    pub fn resume(&mut self, now: Millis) {
        if self.is_paused() {
            self.clock = Stopwatch::Running { since: now - Millis::from(self.time(now)) };
        }
    }

    /// Makes an unfinished game practice. Call it when its attempt has been counted elsewhere.
    pub fn forfeit(&mut self) {
        if !self.is_finished() {
            self.practice.get_or_insert(Practice::Repeated);
        }
    }

    /// Makes an unfinished game practice. Call it when the player is shown a hint or a route.
    pub fn aid(&mut self) {
        if !self.is_finished() {
            self.practice.get_or_insert(Practice::Aided);
        }
    }

    /// Comes back to a stored game. Its clock has run meanwhile. One that was left for an hour is
    /// dropped, and waits as practice, paused at its last move.
    pub fn reopen(&mut self, now: Millis) -> Option<Attempt> {
        let Stopwatch::Running { since } = self.clock else { return None };
        let last_move = since + Millis::from(self.log.last_time());
        // The device's date may have been put back, which must not stop the clock.
        self.clock = Stopwatch::Running { since: since - (last_move - now).max(0) };
        if now - last_move < ABANDONED_MS.into() {
            return None;
        }
        let dropped = self.if_dropped();
        self.pause(last_move);
        dropped
    }
}
