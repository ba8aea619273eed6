//! Holds the calls that add lasting rows to their address's allowance, and notes who has come back for theirs.

use std::sync::{Arc, OnceLock};

use api::ApiError;
use race::{GhostId, PlayerId, Refusal};

use crate::{
    clock,
    limits::{Address, Gate},
    store::Store,
};

/// A name, a token or a carry code takes about this much, with its indexes.
const ROW_BYTES: u64 = 512;
/// A race alone takes about this much once it has ended, and so does a table with its lobby.
const RACE_BYTES: u64 = 4 << 10;

/// What a call has added to the database.
pub enum Stored {
    Name,
    Token,
    CarryCode,
    Daily,
    LedTable,
    RecoveryKey,
    /// A journal's copy, which has been begun or has grown by so many bytes.
    Journal(u64),
    Ghost(GhostId),
    RaceAgainst(GhostId),
}

/// What one request may store.
pub struct Storing {
    store: Store,
    gate: Arc<Gate>,
    player: PlayerId,
    address: Address,
    has_cookie: bool,
    /// A refusal has no room to name the limit, so the answer's full error waits here.
    error: OnceLock<ApiError>,
}

impl Storing {
    pub fn new(store: Store, gate: Arc<Gate>, player: PlayerId, address: Address, has_cookie: bool) -> Self {
        Self { store, gate, player, address, has_cookie, error: OnceLock::new() }
    }

    /// Call this before storing anything.
    pub fn check_room(&self) -> Result<(), Refusal> {
        let Some(wait_ms) = self.gate.storage.wait_ms(self.address, clock::now()) else { return Ok(()) };
        let message = format!(
            "Your network has stored as much as one address may, which is {} KiB a day. Try again in {} s.",
            self.gate.storage.kib_a_day,
            wait_ms.unsigned_abs().div_ceil(1_000)
        );
        self.error.set(ApiError { refusal: Some(Refusal::TooFast), message }).ok();
        Err(Refusal::TooFast)
    }

    /// Gives the error to answer with, if the request was refused for lack of room.
    pub fn error(&self) -> Option<ApiError> {
        self.error.get().cloned()
    }

    /// Call this once something is stored. The call has succeeded by then, so a failure here is only logged.
    pub async fn note(&self, stored: Stored) {
        let bytes = match stored {
            Stored::Name | Stored::Token | Stored::CarryCode | Stored::RecoveryKey => ROW_BYTES,
            Stored::Journal(bytes) => ROW_BYTES + bytes,
            Stored::Daily | Stored::LedTable => RACE_BYTES,
            Stored::Ghost(ghost) => ROW_BYTES + self.ghost_bytes(ghost).await,
            Stored::RaceAgainst(ghost) => RACE_BYTES + self.ghost_bytes(ghost).await,
        };
        self.gate.storage.charge(self.address, bytes, clock::now());
        if self.has_cookie {
            self.note_visit().await;
        } else if !matches!(stored, Stored::CarryCode) {
            // A carry code expires by itself, and all else is swept unless its player comes back.
            self.store.checked(self.store.note_newcomer(self.player, clock::now()).await).ok();
        }
    }

    /// Call this when the player looks at what is stored for them, so that none of it is swept.
    pub async fn note_visit(&self) {
        if self.has_cookie {
            self.store.checked(self.store.note_return(self.player).await).ok();
        }
    }

    async fn ghost_bytes(&self, ghost: GhostId) -> u64 {
        self.store.checked(self.store.ghost_bytes(ghost).await).unwrap_or(0)
    }
}
