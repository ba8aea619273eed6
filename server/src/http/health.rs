//! Whether a balancer should send new players here.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Mutex,
    time::{Instant, timeout},
};

use crate::{cluster::Cluster, races::Registry, store::Store};

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);
/// Anybody may ask, so one trial write answers all who ask within this time.
const TRIAL_LASTS: Duration = Duration::from_secs(1);

/// The error says why new players should go elsewhere.
type Readiness = Result<(), &'static str>;

pub struct Health {
    store: Store,
    races: Registry,
    cluster: Option<Arc<Cluster>>,
    last_trial: Mutex<Option<(Instant, Readiness)>>,
}

impl Health {
    pub fn new(store: Store, races: Registry, cluster: Option<Arc<Cluster>>) -> Self {
        Self { store, races, cluster, last_trial: Mutex::default() }
    }

    pub async fn check_ready(&self) -> Readiness {
        let database = self.check_database().await;
        if self.races.is_stopping() {
            return Err("the server is stopping");
        }
        if self.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected()) {
            return Err("NATS does not answer");
        }
        database?;
        if self.races.backlog().is_failing() {
            return Err("races cannot be saved");
        }
        Ok(())
    }

    async fn check_database(&self) -> Readiness {
        match timeout(DATABASE_PATIENCE, self.store.last_pulse()).await {
            Ok(Ok(_)) => self.check_writes().await,
            Ok(Err(error)) if error.is_damage() => Err("the database is damaged"),
            _ => Err("the database does not answer"),
        }
    }

    async fn check_writes(&self) -> Readiness {
        let mut last_trial = self.last_trial.lock().await;
        if let Some((ended_at, readiness)) = *last_trial
            && ended_at.elapsed() < TRIAL_LASTS
        {
            return readiness;
        }
        let readiness = match timeout(DATABASE_PATIENCE, self.store.try_a_write()).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(error)) if error.is_damage() => Err("the database is damaged"),
            _ => Err("the database takes no writes: it may be full or locked"),
        };
        *last_trial = Some((Instant::now(), readiness));
        readiness
    }
}
