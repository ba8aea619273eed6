//! Which player a device that they were carried to stands for.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard},
};

use race::PlayerId;

const MOST_REMEMBERED: usize = 100_000;

/// Remembers what the database has said of each device, so that its player races on while the database is down.
#[derive(Default)]
pub struct Devices(Mutex<HashMap<PlayerId, PlayerId>>);

impl Devices {
    fn lock(&self) -> MutexGuard<'_, HashMap<PlayerId, PlayerId>> {
        self.0.lock().expect("no holder panics")
    }

    pub fn player_on(&self, device: PlayerId) -> Option<PlayerId> {
        self.lock().get(&device).copied()
    }

    pub fn remember(&self, device: PlayerId, player: PlayerId) {
        let mut known = self.lock();
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        known.insert(device, player);
    }

    pub fn forget(&self, player: PlayerId) {
        self.lock().retain(|_, known| *known != player);
    }
}
