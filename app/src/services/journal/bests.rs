//! The player's best race at each kind of board, so that a new one can be cheered.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::task::spawn_local;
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
    /// The race, if this device saw it.
    pub race: Option<RaceId>,
    /// By how much it beat the one before, if there was one.
    pub by_ms: Option<u32>,
}

impl Best {
    fn is_same_kind(&self, other: &Self) -> bool {
        (self.size, self.shuffle) == (other.size, other.shuffle)
    }
}

/// Learns the bests that the player has from other devices and from before this one kept any. It asks once
/// for each load of the app, and without an answer this device's own must do.
pub fn learn_from_server(race_in_hand: RaceId) {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if HAS_ASKED.swap(true, Ordering::Relaxed) {
        return;
    }
    spawn_local(async move {
        let known = api::get_profile().await.map(|profile| profile.bests).unwrap_or_default();
        for api::Best { size, shuffle, time_ms, race } in known {
            if race != Some(race_in_hand) {
                note(Best { size, shuffle, time_ms, race: None, by_ms: None });
            }
        }
    });
}

/// Forgets them all, as when the device changes its player.
pub fn forget() {
    BESTS.clear();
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
