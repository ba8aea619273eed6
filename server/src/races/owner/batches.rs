//! Stores the latest moves of all running races together. Nobody waits for these saves, and one transaction for
//! each race would cost more than its moves do.

use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use race::{Race, RaceId};
use tokio::time::sleep;

use crate::{
    clock,
    races::backlog::Backlog,
    store::{RunningRace, Store},
};

/// Added to [`race::SAVE_MOVES_MS`], this leaves time to store a move within five seconds.
const EVERY: Duration = Duration::from_millis(500);

/// The races that the next batch will store.
#[derive(Default)]
pub struct Batches(Mutex<HashMap<RaceId, RunningRace>>);

impl Batches {
    fn lock(&self) -> MutexGuard<'_, HashMap<RaceId, RunningRace>> {
        self.0.lock().expect("no holder panics")
    }

    /// Puts a race into the next batch, in place of any earlier copy.
    pub fn add(&self, race: Race, epoch: Option<i64>) {
        self.lock().insert(race.id(), RunningRace { race, epoch });
    }

    /// Takes a race out of the next batch, since it is being saved by itself.
    pub fn withdraw(&self, race: RaceId) {
        self.lock().remove(&race);
    }

    /// Stores one batch after another, for ever.
    pub async fn keep_saving(self: Arc<Self>, store: Store, backlog: Arc<Backlog>) {
        loop {
            sleep(EVERY).await;
            let batch: Vec<RunningRace> = mem::take(&mut *self.lock()).into_values().collect();
            if batch.is_empty() {
                continue;
            }
            if store.checked(store.save_running(&batch, clock::now()).await).is_err() {
                backlog.note_failure();
                self.put_back(batch);
            }
        }
    }

    /// Keeps a batch that failed for the next try, but for the races that have a newer copy by now.
    fn put_back(&self, batch: Vec<RunningRace>) {
        let mut waiting = self.lock();
        for running in batch {
            waiting.entry(running.race.id()).or_insert(running);
        }
    }
}
