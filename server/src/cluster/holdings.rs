//! The races that this node believes it owns.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard},
};

use race::RaceId;

/// Each race has the epoch in which it was taken.
#[derive(Default)]
pub struct Holdings(Mutex<HashMap<RaceId, i64>>);

impl Holdings {
    fn lock(&self) -> MutexGuard<'_, HashMap<RaceId, i64>> {
        self.0.lock().expect("no holder panics")
    }

    pub fn add(&self, race: RaceId, epoch: i64) {
        self.lock().insert(race, epoch);
    }

    /// Drops the race, unless the node has taken it again in another epoch.
    pub fn remove(&self, race: RaceId, epoch: i64) {
        let mut races = self.lock();
        if races.get(&race) == Some(&epoch) {
            races.remove(&race);
        }
    }

    pub fn all(&self) -> HashMap<RaceId, i64> {
        self.lock().clone()
    }
}
