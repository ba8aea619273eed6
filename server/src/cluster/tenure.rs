//! Whether this node still owns a race.

use std::sync::Arc;

use race::{Millis, RETURN_MS, RaceId};
use tokio::time::timeout;

use super::{Cluster, blackouts::Blackout, link::PATIENCE};
use crate::clock;

const RETRY_MS: Millis = 2_000;

/// This node's hold on one race.
pub struct Tenure {
    cluster: Arc<Cluster>,
    race: RaceId,
    pub epoch: i64,
    /// This is the last blackout that was looked into.
    blackout: Blackout,
    /// This is set while the database has not answered.
    ask_again_at: Option<Millis>,
}

pub enum TenureStatus {
    Held,
    /// The node still owns the race, but has heard nothing since this instant.
    HeldThroughBlackout {
        since: Millis,
    },
    Lost,
}

impl Tenure {
    pub(super) fn new(cluster: Arc<Cluster>, race: RaceId, epoch: i64) -> Self {
        cluster.holdings.add(race, epoch);
        Self { blackout: cluster.last_blackout(), cluster, race, epoch, ask_again_at: None }
    }

    /// Makes the next check ask the database, unless that is being given a rest.
    pub fn doubt(&mut self) {
        self.ask_again_at.get_or_insert_with(clock::now);
    }

    /// Asks the database only after a blackout or a doubt. Until it answers, the race goes on.
    pub async fn check(&mut self) -> TenureStatus {
        let blackout = self.cluster.last_blackout();
        let is_new = blackout != self.blackout;
        self.blackout = blackout;
        if !is_new && self.ask_again_at.is_none_or(|at| clock::now() < at) {
            return TenureStatus::Held;
        }
        let answer = Box::pin(timeout(PATIENCE, self.cluster.store.ownership(self.race))).await;
        if let Ok(Ok(ownership)) = answer {
            self.ask_again_at = None;
            let holder = ownership.and_then(|ownership| ownership.holder);
            if holder.is_none_or(|holder| holder.epoch != self.epoch) {
                return TenureStatus::Lost;
            }
        } else {
            self.ask_again_at = Some(clock::now() + RETRY_MS);
        }
        if is_new && clock::now() < blackout.until + Millis::from(RETURN_MS) {
            return TenureStatus::HeldThroughBlackout { since: blackout.since };
        }
        TenureStatus::Held
    }
}

impl Drop for Tenure {
    fn drop(&mut self) {
        self.cluster.holdings.remove(self.race, self.epoch);
    }
}
