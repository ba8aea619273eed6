//! What this device remembers of the player's games and races. `docs/formats.md` lists the keys.

pub mod attempts;
pub mod bests;
pub mod games;
pub mod local_races;
pub mod pace;
pub mod seals;
pub mod seat;

use crate::platform::storage;

fn own_keys() -> impl Iterator<Item = String> {
    storage::keys().into_iter().filter(|key| key.starts_with("tilerace."))
}

/// All that the app keeps on this device, by key.
pub fn everything() -> Vec<(String, String)> {
    own_keys().filter_map(|key| Some((key.clone(), storage::read(&key)?))).collect()
}

/// Forgets all but the preferences, which say nothing of the player.
pub fn forget_player() {
    for key in own_keys().filter(|key| !key.starts_with("tilerace.preferences.")) {
        storage::remove(&key);
    }
}
