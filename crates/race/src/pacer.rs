//! Computer seats, which solve by the method that people are taught and in a person's rhythm.

use fastrand::Rng;
use puzzle::{Board, Size, method};
use serde::{Deserialize, Serialize};

use crate::{MoveLog, Name};

/// The mean length of the method's route on a fully shuffled board of each size.
const USUAL_MOVES: [u64; 4] = [38, 112, 246, 453];
/// The time that each size takes, in hundredths of a 4×4's.
const SIZE_SHARE: [u32; 4] = [25, 100, 210, 350];

/// A solve's time is shared out by weight. A tap weighs about 10, and these are the pauses.
const LOOK_WEIGHT: std::ops::Range<u64> = 15..60;
const BREATH_WEIGHT: std::ops::Range<u64> = 10..30;

/// How fast a pacer is. The levels are ordered from the slowest.
///
/// ```
/// use race::Level;
///
/// assert_eq!(Level::Beginner.time_ms(puzzle::Size::FOUR), 180_000);
/// assert_eq!(Level::Expert.time_ms(puzzle::Size::FOUR), 8_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// It takes about three minutes for a 4×4.
    Beginner,
    /// It takes about 85 seconds for a 4×4.
    Casual,
    /// It takes about 40 seconds for a 4×4.
    Steady,
    /// It takes about 18 seconds for a 4×4.
    Fast,
    /// It takes about 8 seconds for a 4×4.
    Expert,
}

impl Level {
    /// Every level, slowest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Casual, Self::Steady, Self::Fast, Self::Expert];

    /// Its English name in lower case, which is also how it is written in JSON.
    pub fn word(self) -> &'static str {
        ["beginner", "casual", "steady", "fast", "expert"][self as usize]
    }

    /// What its seat is called, from `Computer 1` to `Computer 5`. The label is the name, so that no page or
    /// record can show a pacer without it.
    pub fn name(self) -> Name {
        format!("Computer {}", self as usize + 1).parse().expect("it is a name")
    }

    /// Its mean time on fully shuffled boards.
    pub fn time_ms(self, size: Size) -> u32 {
        [1_800, 850, 400, 180, 80][self as usize] * size.pick(SIZE_SHARE)
    }

    fn time_for(self, size: Size, moves: usize) -> u64 {
        u64::from(self.time_ms(size)) * moves as u64 / size.pick(USUAL_MOVES)
    }

    /// The level that comes nearest, by ratio, to a solve of this board in this time.
    pub fn of_run(board: Board, time_ms: u32) -> Self {
        let moves = method::route(board).len();
        let time = u64::from(time_ms);
        let on_board = |level: Self| level.time_for(board.size(), moves);
        let is_nearer_slower = |pair: &&[Self]| time * time >= on_board(pair[0]) * on_board(pair[1]);
        Self::ALL.windows(2).find(is_nearer_slower).map_or(Self::Expert, |pair| pair[0])
    }

    /// A whole solve: a look before each step, then bursts of taps with a breath between them.
    pub fn script(self, board: Board, seed: u64) -> MoveLog {
        let mut rng = Rng::with_seed(seed);
        let mut moves = Vec::new();
        let mut weight = 0;
        for step in method::steps(board, rng.u8(..).into()) {
            weight += rng.u64(LOOK_WEIGHT);
            let mut burst = rng.u8(3..8);
            for run in step.route.runs() {
                if burst == 0 {
                    weight += rng.u64(BREATH_WEIGHT);
                    burst = rng.u8(3..8);
                }
                weight += rng.u64(7..13);
                burst -= 1;
                moves.extend(std::iter::repeat_n((run.direction, weight), run.tiles));
            }
        }
        // Nobody is in the same form every race.
        let time = self.time_for(board.size(), moves.len()) * rng.u64(90..=110) / 100;
        moves.into_iter().map(|(direction, at)| (direction, (time * at / weight) as u32)).collect()
    }
}
