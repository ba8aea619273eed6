//! Keeps one race stored. While the database is well, a fact is saved before anybody hears of it.
//! While it is not, the race goes on and the save is tried again.

use std::{sync::atomic::Ordering, time::Duration};

use race::{Millis, Race, RatingChange};
use tokio::{task::JoinSet, time::timeout};

use super::{Registry, clock};

/// A table waits for a database that is busy, but not for one that has saved nothing for this long.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_MS: Millis = 2_000;

/// The changes of rating, if what was saved is a result.
pub type Saved = Option<Vec<RatingChange>>;

#[derive(Default)]
pub struct Saver {
    is_wanted: bool,
    /// Set while the database is failing.
    retry_at: Option<Millis>,
    /// One at most, so that saves keep their order.
    under_way: JoinSet<Option<Saved>>,
}

impl Saver {
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// The next save is made at once and waited for, however the last went.
    pub fn insist(&mut self) {
        self.retry_at = None;
    }

    pub fn is_idle(&self) -> bool {
        !self.is_wanted && self.under_way.is_empty()
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        (self.is_wanted && self.under_way.is_empty()).then(|| self.retry_at.unwrap_or(0))
    }

    /// Starts a save if one is due, and waits for it unless the database is failing.
    pub async fn save(&mut self, race: &Race, registry: &Registry) -> Saved {
        self.next_deadline().filter(|&due| due <= clock::now())?;
        self.is_wanted = false;
        let (race, registry) = (race.clone(), registry.clone());
        let saves = registry.saves.clone();
        self.under_way.spawn(async move {
            let saved = registry.stored(registry.store.save(&race, clock::now()).await).ok()?;
            registry.saves.fetch_add(1, Ordering::Relaxed);
            Some(saved)
        });
        while self.retry_at.is_none() {
            let before = saves.load(Ordering::Relaxed);
            match timeout(PATIENCE, self.finished()).await {
                Ok(saved) => return saved,
                Err(_) if saves.load(Ordering::Relaxed) != before => {}
                Err(_) => self.retry_at = Some(clock::now()),
            }
        }
        None
    }

    /// Waits for the save that is under way, for ever if there is none.
    pub async fn finished(&mut self) -> Saved {
        let Some(outcome) = self.under_way.join_next().await else { return std::future::pending().await };
        let outcome = outcome.ok().flatten();
        self.is_wanted |= outcome.is_none();
        self.retry_at = outcome.is_none().then(|| clock::now() + RETRY_MS);
        outcome?
    }
}
