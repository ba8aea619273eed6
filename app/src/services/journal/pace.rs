//! How fast the player's latest solves were, so that pacers can be chosen to suit them.

use puzzle::{Board, Size};
use race::Level;

use crate::platform::storage::Stored;

/// The newest is first. Each has the level that it kept pace with, if it was finished.
const SOLVES: Stored<Vec<(Board, Option<Level>)>> = Stored::at("tilerace.runs.1");
const KEPT: usize = 5;

/// Notes a solve, in place of any earlier one of that board. It has no time if it was not finished.
pub fn note(board: Board, time_ms: Option<u32>) {
    SOLVES.edit(|solves| {
        solves.retain(|&(earlier, _)| earlier != board);
        solves.insert(0, (board, time_ms.map(|time| Level::of_run(board, time))));
        solves.truncate(KEPT);
    });
}

/// The median of the latest levels, once there has been a finish.
pub fn suited_level() -> Option<Level> {
    let levels: Vec<Level> = SOLVES.load()?.into_iter().filter_map(|(_, level)| level).collect();
    let covers_half =
        |&most: &Level| 2 * levels.iter().filter(|&&level| level <= most).count() >= levels.len();
    Level::ALL.into_iter().find(covers_half).filter(|_| !levels.is_empty())
}

/// The size of the latest solve.
pub fn last_size() -> Option<Size> {
    let (board, _) = *SOLVES.load()?.first()?;
    Some(board.size())
}
