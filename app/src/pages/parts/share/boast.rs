//! What a player has to tell of one solve.

use api::{GhostPage, Source};
use puzzle::Size;
use race::{Day, Figure, GhostId, Solve, Token};
use routes::Page;

use crate::services::player;

/// One solve, as its player would tell a friend of it. It holds no position that a picture could give away.
#[derive(Clone, PartialEq)]
pub struct Boast {
    pub(super) size: Size,
    /// A player who has typed none has no name until the server gives the challenge one.
    pub(super) name: Option<String>,
    pub(super) token: Option<Token>,
    /// It is `None` if they did not finish.
    pub(super) time_ms: Option<u32>,
    pub(super) moves: usize,
    pub(super) figure: Option<Figure>,
    pub(super) is_practice: bool,
    pub(super) feat: Feat,
    pub(super) target: Target,
}

/// What there is to say beside the time.
#[derive(Clone, PartialEq)]
pub(super) enum Feat {
    Nothing,
    /// They finished first, alone, and this far ahead of the next to finish.
    Won {
        players: usize,
        lead: Option<(u32, String)>,
    },
    Placed {
        place: usize,
        players: usize,
    },
    /// They stopped exactly this many moves from done.
    Short(u32),
    Daily {
        day: Day,
        streak: u32,
    },
}

/// Where the friend is sent.
#[derive(Clone, PartialEq)]
pub(super) enum Target {
    /// To a challenge that the server has yet to make of this solve.
    Solve(Source),
    Challenge(GhostId),
    Page(Page),
}

impl Boast {
    /// A solve by this device's player, with nothing to say beside its figures.
    pub(super) fn plain(size: Size, time_ms: Option<u32>, moves: usize, target: Target) -> Self {
        Self {
            size,
            name: player::NAME.load().map(String::from),
            token: player::TOKEN.load(),
            time_ms,
            moves,
            figure: None,
            is_practice: false,
            feat: Feat::Nothing,
            target,
        }
    }

    /// A finished game alone. `figure` is the board's Fewest or Par, if that is known yet.
    pub fn of_solve(solve: Solve, figure: Option<Figure>) -> Self {
        let (size, time_ms, moves) = (solve.board.size(), solve.log.last_time(), solve.log.len());
        let is_practice = solve.practice.is_some();
        Self {
            figure,
            is_practice,
            ..Self::plain(size, Some(time_ms), moves, Target::Solve(Source::Solve(solve)))
        }
    }

    /// A first attempt at a daily board. It names no Fewest or Par, which others have yet to see.
    pub fn of_daily(size: Size, day: Day, time_ms: Option<u32>, moves: usize, streak: u32) -> Self {
        let target = Target::Page(Page::Daily(size));
        Self { feat: Feat::Daily { day, streak }, ..Self::plain(size, time_ms, moves, target) }
    }

    /// A challenge that has been made already.
    pub fn of_challenge(page: &GhostPage) -> Self {
        let ghost = page.ghost;
        let plain = Self::plain(ghost.size, Some(ghost.time_ms), page.moves, Target::Challenge(ghost.id));
        Self { is_practice: page.practice.is_some(), ..plain }
    }
}
