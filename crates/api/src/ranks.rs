//! What the pages of the ranks are told: rows that a reader can judge, the solves behind them, and past daily boards.

#![warn(missing_docs)]

use puzzle::{Board, Dealt, Shuffle};
use race::{Day, Figure, GhostId, MoveLog, Token, record::Claimed};
use serde::{Deserialize, Serialize};

use crate::{DailyAttempt, Ranked, Ranking};

/// A leaderboard, with what is known of each time on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranks {
    /// The best come first.
    pub top: Vec<RankRow>,
    /// The caller's own row, wherever it stands.
    pub own: Option<RankRow>,
    /// Why the caller has no row, where it is not just that they have yet to earn one.
    pub absence: Option<Absence>,
}

/// A row of [`Ranks`]. Nothing in it leads to a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankRow {
    /// The rank, the player and their figure.
    pub row: Ranked,
    /// The player's token, if they have chosen one.
    pub token: Option<Token>,
    /// The day on which a time was set. The instant is not given, since it would pair the rivals of one race.
    pub day: Option<Day>,
    /// How many moves the solve took. An earlier release did not note it, so it may have expired with its race.
    pub moves: Option<u32>,
    /// The board's Fewest or Par, if that is known.
    pub claim: Option<Figure>,
    /// The id by which the solve is watched or raced, for as long as it is open.
    pub solve: Option<GhostId>,
}

/// Why a player is not on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// The operator has taken them off every one.
    Barred,
    /// They are on the one for all time, but have earned nothing in this period.
    NotLately,
}

impl From<Ranking> for Ranks {
    fn from(Ranking { top, own }: Ranking) -> Self {
        let bare = |row| RankRow { row, token: None, day: None, moves: None, claim: None, solve: None };
        Self { top: top.into_iter().map(bare).collect(), own: own.map(bare), absence: None }
    }
}

/// The solve that set a best time, cut loose from its race: it has no rival, no seed and no instant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestSolve {
    /// Its player's name, as the leaderboards show it now.
    pub name: String,
    /// Their token, if they have chosen one.
    pub token: Option<Token>,
    /// The day on which it was made.
    pub day: Day,
    /// The position that it started from.
    pub board: Board,
    /// How that board was shuffled.
    pub shuffle: Shuffle,
    /// Every move, with its time from GO.
    pub log: MoveLog,
    /// The board's Fewest or Par.
    pub claim: Claimed,
}

/// A daily board whose day is over, and the month round it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastDaily {
    /// The day that the rest is of.
    pub day: Day,
    /// The server's day, which is later.
    pub today: Day,
    /// The first day that had a board of this size, if any has.
    pub first_day: Option<Day>,
    /// The days of that month that had a board and are over, in order.
    pub month: Vec<CalendarDay>,
    /// The board. A day on which nobody asked for one has none.
    pub dealt: Option<Dealt>,
    /// Its Fewest or Par.
    pub figure: Option<Figure>,
    /// The caller's first attempt at it, which may still be under way just after midnight.
    pub attempt: Option<DailyAttempt>,
    /// That attempt's race can still be opened. The attempt itself outlasts it.
    pub is_race_kept: bool,
    /// Everybody's first attempts, by time.
    pub ranks: Ranks,
}

/// A day that had a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CalendarDay {
    /// Which day.
    pub day: Day,
    /// The caller finished their first attempt at it.
    pub finished: bool,
}
