//! Which player a cookie stands for.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard},
};

use race::{PlayerId, Refusal};

use super::cookie::Secret;
use crate::races::Registry;

const MOST_REMEMBERED: usize = 100_000;

/// Remembers the devices that players were carried to, so that they race on while the database is down.
#[derive(Default)]
pub struct Devices(Mutex<HashMap<PlayerId, PlayerId>>);

impl Devices {
    fn known(&self) -> MutexGuard<'_, HashMap<PlayerId, PlayerId>> {
        self.0.lock().expect("no holder panics")
    }

    /// A device whose player has been deleted starts afresh.
    pub async fn player(&self, secret: Secret, races: &Registry) -> Result<PlayerId, Refusal> {
        let device = secret.hash();
        let known = if secret.is_carried { self.known().get(&device).copied() } else { Some(device) };
        if let Some(player) = known {
            return Ok(player);
        }
        let player = races.stored(races.store.player_on(device).await)?.unwrap_or(device);
        let mut known = self.known();
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        known.insert(device, player);
        Ok(player)
    }

    pub fn forget(&self, player: PlayerId) {
        self.known().retain(|_, known| *known != player);
    }
}
