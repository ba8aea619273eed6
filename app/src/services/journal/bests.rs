//! The player's best race at each kind of board, so that a new one can be cheered.

use puzzle::{Shuffle, Size};
use race::RaceId;
use serde::{Deserialize, Serialize};

use crate::platform::storage::Stored;

const BESTS: Stored<Vec<Best>> = Stored::at("tilerace.bests.1");

/// A finish that was the best at its kind of board.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Best {
    pub size: Size,
    pub shuffle: Shuffle,
    pub time_ms: u32,
    /// The race, unless the server has forgotten it.
    pub race: Option<RaceId>,
    /// By how much it beat the one before, if there was one.
    pub by_ms: Option<u32>,
}

impl Best {
    fn is_same_kind(&self, other: &Self) -> bool {
        (self.size, self.shuffle) == (other.size, other.shuffle)
    }
}

/// Whether no finish that this device knows of is as good.
pub fn would_be_best(finish: &Best) -> bool {
    let bests = BESTS.load().unwrap_or_default();
    bests.iter().all(|best| !best.is_same_kind(finish) || finish.time_ms < best.time_ms)
}

/// Notes a finish, and gives its margin if it is a new best. A reload that notes it again gets the same answer.
pub fn note(finish: Best) -> Option<u32> {
    let bests = BESTS.edit(|bests| keep_if_best(bests, finish));
    bests.iter().find(|best| best.race == finish.race)?.by_ms
}

fn keep_if_best(bests: &mut Vec<Best>, finish: Best) {
    match bests.iter_mut().find(|best| best.is_same_kind(&finish)) {
        Some(best) if finish.time_ms < best.time_ms => {
            *best = Best { by_ms: Some(best.time_ms - finish.time_ms), ..finish };
        }
        Some(_) => {}
        None => bests.push(finish),
    }
}

#[test]
fn only_a_faster_finish_at_the_same_kind_of_board_has_a_margin() {
    let mut bests = Vec::new();
    let mut kept_after = |size, time_ms| {
        keep_if_best(&mut bests, Best { size, shuffle: Shuffle::Full, time_ms, race: None, by_ms: None });
        bests.iter().map(|best| (best.time_ms, best.by_ms)).collect::<Vec<_>>()
    };
    assert_eq!(kept_after(Size::FOUR, 30_000), [(30_000, None)]);
    assert_eq!(kept_after(Size::FOUR, 30_000), [(30_000, None)]);
    assert_eq!(kept_after(Size::THREE, 9_000), [(30_000, None), (9_000, None)]);
    assert_eq!(kept_after(Size::FOUR, 26_900), [(26_900, Some(3_100)), (9_000, None)]);
}
