//! The server functions that say what is kept, keep a copy of a player's journal, and bring a lost player back.

use journal::Entry;
use leptos::server;
use race::{Code, RecoveryKey};

#[cfg(feature = "ssr")]
use crate::backend::Backend;
use crate::{ApiError, Keeping, Privacy, Traded, protocol::Patient};

/// Says what the caller has asked to have kept. It sets no cookie, since every visitor asks.
#[server(endpoint = "get_keeping", protocol = Patient)]
pub async fn get_keeping() -> Result<Keeping, ApiError> {
    Ok(Backend::get().players.keeping().await?)
}

/// Says what this server keeps, and for how long. It sets no cookie.
#[server(endpoint = "get_privacy", protocol = Patient)]
pub async fn get_privacy() -> Result<Privacy, ApiError> {
    Ok(Backend::get().players.privacy().await?)
}

/// With `keep`, begins an empty copy unless there is one. Without it, deletes the copy.
#[server(endpoint = "keep_journal", protocol = Patient)]
pub async fn keep_journal(keep: bool) -> Result<Keeping, ApiError> {
    let players = Backend::get().players;
    players.keep_journal(keep).await?;
    Ok(players.keeping().await?)
}

/// Merges entries into the copy, and answers with what it has gained `after` a revision. With no such copy, it takes
/// nothing and answers `None`.
#[server(endpoint = "trade_entries", protocol = Patient)]
pub async fn trade_entries(copy: Code, entries: Vec<Entry>, after: u64) -> Result<Option<Traded>, ApiError> {
    Backend::get().players.trade_entries(copy, entries, after).await
}

/// Makes a key in place of any earlier one. Only its hash is stored, so it cannot be shown again.
#[server(endpoint = "make_recovery", protocol = Patient)]
pub async fn make_recovery() -> Result<RecoveryKey, ApiError> {
    Ok(Backend::get().players.make_recovery().await?)
}

#[server(endpoint = "revoke_recovery", protocol = Patient)]
pub async fn revoke_recovery() -> Result<(), ApiError> {
    Ok(Backend::get().players.revoke_recovery().await?)
}

/// Makes this browser the player whose key it is, and says whether it was another before.
#[server(endpoint = "recover_player", protocol = Patient)]
pub async fn recover_player(key: RecoveryKey) -> Result<bool, ApiError> {
    Ok(Backend::get().players.recover(key).await?)
}
