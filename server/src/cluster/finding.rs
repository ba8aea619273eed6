//! Reaching a race's owner, or else becoming it.

use std::{sync::Arc, time::Duration};

use race::{Millis, RaceId, Refusal};
use tokio::time::{Instant, sleep, timeout};

use super::{
    Cluster, PREFIX,
    link::{Link, Listener, PATIENCE, Silence},
    tenure::Tenure,
};
use crate::{
    clock,
    store::{Holder, Ownership},
};

/// A node whose pulse is this old has already been silent for as long as a first timeout.
const STALE_MS: Millis = 1_500;
const LAST_CHANCE: Duration = Duration::from_millis(250);
/// For this long after a blackout of its own, a node takes nobody's silence for death.
const GRACE_MS: Millis = 2_000;
const GIVE_UP_AFTER: Duration = Duration::from_secs(4);

/// Where a race's owner is.
pub enum Location {
    Elsewhere(Box<Link>),
    /// This node owns the race now. It was last known to be run at `last_run_at`.
    Here {
        tenure: Tenure,
        listener: Box<Listener>,
        last_run_at: Millis,
    },
}

fn subject(race: RaceId, Holder { node, epoch }: Holder) -> String {
    format!("{PREFIX}.race.{race}.{epoch}.{node}")
}

impl Cluster {
    /// Opens a link to the race's owner. If it has none that answers, this node takes the race over.
    pub async fn locate(self: &Arc<Self>, race: RaceId) -> Result<Location, Refusal> {
        let began = Instant::now();
        let mut timed_out = None;
        while self.is_connected() && began.elapsed() < GIVE_UP_AFTER {
            let ownership =
                self.store.checked(self.store.ownership(race).await)?.ok_or(Refusal::UnknownRace)?;
            if let Some(holder) = ownership.holder {
                let is_stale = clock::now() - ownership.alive_at > STALE_MS;
                let patience = if is_stale { LAST_CHANCE } else { PATIENCE };
                let silence = match Link::open(&self.nats, subject(race, holder), patience).await {
                    Ok(link) => return Ok(Location::Elsewhere(Box::new(link))),
                    Err(silence) => silence,
                };
                // An owner with a fresh pulse may only be slow, so it gets a second try.
                if silence == Silence::Timeout && !is_stale && timed_out != Some(holder) {
                    timed_out = Some(holder);
                    continue;
                }
                if self.may_be_deaf() {
                    sleep(LAST_CHANCE).await;
                    continue;
                }
            }
            if let Some(location) = self.take_over(race, ownership).await? {
                return Ok(location);
            }
        }
        Err(Refusal::Unavailable)
    }

    /// Says whether another node's silence may be this node's own fault.
    fn may_be_deaf(&self) -> bool {
        !self.is_connected() || clock::now() < self.last_blackout().until + GRACE_MS
    }

    /// Makes this node the race's owner. Gives `None` if another node was quicker.
    async fn take_over(self: &Arc<Self>, race: RaceId, old: Ownership) -> Result<Option<Location>, Refusal> {
        let epoch = old.holder.map_or(0, |old| old.epoch + 1).max(clock::now());
        let holder = Holder { node: self.node, epoch };
        let tenure = Tenure::new(self.clone(), race, epoch);
        // Listening comes first, or a node that read the new epoch might find nobody there.
        let listener = Listener::bind(&self.nats, subject(race, holder)).await.ok_or(Refusal::Unavailable)?;
        if !self.store.checked(self.store.take_over(race, old.holder, holder).await)? {
            return Ok(None);
        }
        if let Some(old) = old.holder {
            // An owner that was only slow learns of it here. One that cannot hear finds out from the database.
            self.depose(race, old).await;
        }
        Ok(Some(Location::Here { tenure, listener: Box::new(listener), last_run_at: old.last_run_at }))
    }

    async fn depose(&self, race: RaceId, holder: Holder) {
        timeout(PATIENCE, self.nats.publish(subject(race, holder), Default::default())).await.ok();
    }

    /// Stops this node's owner of each race that has gone on to a later epoch. Across a split in NATS, every node seems
    /// well to itself, and nothing else would tell it.
    pub(super) async fn give_up_lost_races(&self) {
        let held = self.holdings.all();
        // A failure is logged by whatever else needs the database.
        let now = self.store.epochs(held.keys().copied().collect()).await.unwrap_or_default();
        for (race, latest) in now {
            if let Some(&epoch) = held.get(&race).filter(|&&epoch| epoch < latest) {
                self.depose(race, Holder { node: self.node, epoch }).await;
            }
        }
    }
}
