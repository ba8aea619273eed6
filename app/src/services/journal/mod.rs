//! What this device remembers of the player's games and races. `docs/formats.md` lists the keys.
//!
//! A game in hand is in `games`. Its entry goes into the `outbox` at once, from where the [`Journal`] files it on the
//! `shelf`, and the `keeper` trades what is there with the server.

pub mod bests;
mod book;
pub mod games;
mod inherited;
mod keeper;
pub mod local_races;
mod outbox;
pub mod pace;
pub mod seals;
pub mod seat;
mod shelf;

pub use self::{
    book::{Journal, use_journal},
    inherited::REVIEWED,
    keeper::{CopyStatus, Keeper, use_keeper},
    outbox::{Outbox, use_outbox},
};
use crate::platform::storage;

pub(super) fn provide() {
    outbox::provide();
}

/// Starts all that needs IndexedDB. A race does not, so this comes with the second module.
pub fn provide_later() {
    book::provide();
    keeper::provide();
}

fn own_keys() -> impl Iterator<Item = String> {
    storage::keys().into_iter().filter(|key| key.starts_with("tilerace."))
}

/// All that the app keeps in local storage, by key.
pub fn everything() -> Vec<(String, String)> {
    own_keys().filter_map(|key| Some((key.clone(), storage::read(&key)?))).collect()
}

/// Forgets all but the preferences, which say nothing of the player.
pub async fn forget_player(journal: Journal) {
    for key in own_keys().filter(|key| !key.starts_with("tilerace.preferences.")) {
        storage::remove(&key);
    }
    journal.forget().await;
}
