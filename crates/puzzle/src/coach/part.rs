//! A piece of a solve, which can be measured or practised by itself.

use std::{fmt, str::FromStr};

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{RngCore, SeedableRng},
};

use super::step::{Stage, Step, are_home, home};
use crate::{Board, Direction, Size};

/// A walk of so many steps mixes the largest board right through.
const MIXING_STEPS: usize = 12_000;

/// A step, a stage or a whole board. As text it is `4/step-3`, by its lowest tile, or `4/stage-1`, or `4/board`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// One step.
    Step(Step),
    /// One stage.
    Stage(Stage),
    /// Every stage at this size.
    Board(Size),
}

/// The text names no [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is no step or stage of the method")]
pub struct PartError;

impl Part {
    /// Every part at a size: the whole board, then each stage with its steps.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let with_steps = |stage: Stage| [Self::Stage(stage)].into_iter().chain(stage.steps().map(Self::Step));
        [Self::Board(size)].into_iter().chain(Stage::all(size).flat_map(with_steps))
    }

    /// The size of its board.
    pub fn size(self) -> Size {
        match self {
            Self::Step(step) => step.stage().size(),
            Self::Stage(stage) => stage.size(),
            Self::Board(size) => size,
        }
    }

    fn includes(self, step: Step) -> bool {
        match self {
            Self::Step(own) => own == step,
            Self::Stage(stage) => stage == step.stage(),
            Self::Board(_) => true,
        }
    }

    /// The tiles that it puts home.
    pub fn tiles(self) -> Vec<u8> {
        Step::all(self.size()).filter(|&step| self.includes(step)).flat_map(Step::tiles).collect()
    }

    fn earlier_tiles(self) -> Vec<u8> {
        Step::all(self.size()).take_while(|&step| !self.includes(step)).flat_map(Step::tiles).collect()
    }

    /// The squares of the earlier parts, a bit each.
    pub(super) fn earlier(self) -> u64 {
        self.earlier_tiles().into_iter().map(|tile| 1 << home(tile)).sum()
    }

    /// Whether a position is of its size, and has every earlier part done.
    pub fn can_begin(self, board: Board) -> bool {
        board.size() == self.size() && are_home(board, &self.earlier_tiles())
    }

    /// Whether its tiles are home, and all the earlier ones too.
    pub fn is_done(self, board: Board) -> bool {
        self.can_begin(board) && are_home(board, &self.tiles())
    }

    /// Whether the coach proves its shortest length: for every step, and for a stage at 3×3 and 4×4.
    pub fn is_provable(self) -> bool {
        match self {
            Self::Step(_) => true,
            Self::Stage(stage) => stage.size().has_fewest(),
            Self::Board(_) => false,
        }
    }

    /// A random position to practise it from.
    pub fn position(self, seed: u64) -> Board {
        let mut words = ChaCha20Rng::seed_from_u64(seed);
        let (mut board, earlier) = (Board::done(self.size()), self.earlier());
        while self.is_done(board) {
            for _ in 0..MIXING_STEPS {
                let mut next = board;
                if next.slide(Direction::ALL[words.next_u32() as usize % 4]).is_ok()
                    && earlier >> next.gap() & 1 == 0
                {
                    board = next;
                }
            }
        }
        board
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = self.size().side();
        match self {
            Self::Step(step) => write!(f, "{side}/step-{}", step.tiles()[0]),
            Self::Stage(stage) => write!(f, "{side}/stage-{}", stage.number()),
            Self::Board(_) => write!(f, "{side}/board"),
        }
    }
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Self, PartError> {
        Size::ALL.into_iter().flat_map(Self::all).find(|part| part.to_string() == text).ok_or(PartError)
    }
}

crate::serde_as_text!(Part);
