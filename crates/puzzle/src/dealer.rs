//! Seeds to boards. Players keep seeds, so nothing here may ever change the board that one gives.

use std::{fmt, str::FromStr};

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{RngCore, SeedableRng},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Board, Direction, Route, Seed, Size};

/// Names the way that seeds become boards. It is hashed into every deal, and written in every record.
pub const DEALER_VERSION: u32 = 1;

const FULL_STEPS: [usize; 4] = [1_000, 3_000, 6_000, 12_000];
const QUICK_CAP: [usize; 4] = [25, 45, 80, 120];
/// A board whose lower bound is under this is trivial, and is dealt again.
const LEAST_BOUND: u32 = 10;

/// How far from done a dealt board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shuffle {
    /// Every board is equally likely.
    Full,
    /// The board is a short walk from done.
    Quick,
}

impl Shuffle {
    /// Both shuffles, with the usual one first.
    pub const ALL: [Self; 2] = [Self::Full, Self::Quick];

    /// The word that stands for this shuffle in hashes, database keys, storage keys, paths and files.
    ///
    /// It is never translated or changed: the dealer hashes it, so another word would deal other boards.
    /// A label for the screen is the app's business.
    ///
    /// ```
    /// assert_eq!(puzzle::Shuffle::ALL.map(puzzle::Shuffle::key), ["full", "quick"]);
    /// ```
    pub const fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Quick => "quick",
        }
    }
}

/// All that picks a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// The only part that is random, and so the only part that a race keeps secret.
    pub seed: Seed,
    /// It is hashed with the seed, so one seed's boards of two sizes are unrelated.
    pub size: Size,
    /// It is hashed with the seed too.
    pub shuffle: Shuffle,
}

impl Dealt {
    /// Deals the board. That takes up to thousands of steps, so keep the answer if it is needed often.
    pub fn board(self) -> Board {
        deal(self.seed, self.size, self.shuffle)
    }
}

/// The board that a seed, a size and a shuffle pick.
///
/// ```
/// use puzzle::{Seed, Shuffle, Size, deal};
///
/// let board = deal(Seed(7), Size::FOUR, Shuffle::Full);
/// assert_eq!(board, deal(Seed(7), Size::FOUR, Shuffle::Full));
/// assert!(board.lower_bound() >= 10);
/// ```
pub fn deal(seed: Seed, size: Size, shuffle: Shuffle) -> Board {
    walk(seed, size, shuffle).0
}

/// The dealt board, and the moves that led to it from done.
pub(crate) fn walk(seed: Seed, size: Size, shuffle: Shuffle) -> (Board, Route) {
    let key = format!("tilerace dealer {DEALER_VERSION} {seed} {} {}", size.side(), shuffle.key());
    let mut words = ChaCha20Rng::from_seed(Sha256::digest(key).into());
    loop {
        let mut board = Board::done(size);
        let mut route = Route::default();
        let cap = match shuffle {
            Shuffle::Full => size.pick(FULL_STEPS),
            Shuffle::Quick => size.pick(QUICK_CAP) - (words.next_u32() % 2) as usize,
        };
        let mut steps = 0;
        while steps < cap {
            let direction = Direction::ALL[(words.next_u32() % 4) as usize];
            let goes_back = route.moves().last() == Some(&direction.opposite());
            let moved = !(shuffle == Shuffle::Quick && goes_back) && board.slide(direction).is_ok();
            if moved {
                route.push(direction);
            }
            // Standing still at a wall counts as a step: that is what makes a full shuffle uniform.
            steps += usize::from(moved || shuffle == Shuffle::Full);
        }
        if board.lower_bound() >= LEAST_BOUND {
            return (board, route);
        }
    }
}

impl FromStr for Shuffle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |shuffle: &Self| shuffle.key().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or("the shuffle must be full or quick")
    }
}

/// Writes the [`key`](Shuffle::key). Whatever is hashed or stored should ask for the key by name.
impl fmt::Display for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key())
    }
}
