use puzzle::{Board, Dealt};
use serde::{Deserialize, Serialize};

use crate::{MoveLog, Refusal, Settings, practice::Practice};

/// A board and how it was solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// The position that it started from.
    pub board: Board,
    /// What dealt the board, unless it came with no seed.
    pub dealt: Option<Dealt>,
    /// Every move, with its time.
    pub log: MoveLog,
    /// Its times are from the first move, as they are alone. Otherwise they are from GO.
    pub from_first_move: bool,
    /// Why the solve did not count, if it did not.
    pub practice: Option<Practice>,
}

impl Solve {
    /// The most moves that a solve may have: several times what a beginner needs at 6×6.
    pub const MOST_MOVES: usize = 10_000;

    /// Replays the solve, and checks its length and its seed. Call it on any that comes from a client, before
    /// a ghost is made of it.
    pub fn check(&self) -> Result<(), Refusal> {
        let moves = self.log.len();
        let route = self.log.route();
        if moves > Self::MOST_MOVES || self.log.last_time() > Settings::LONGEST_MS {
            return Err(Refusal::RunTooLong);
        }
        let is_true = moves > 0
            && self.board.along(route).position(|position| position.is_done()) == Some(moves)
            && self.dealt.is_none_or(|dealt| dealt.board() == self.board);
        if !is_true {
            return Err(Refusal::FalseFinish);
        }
        Ok(())
    }
}
