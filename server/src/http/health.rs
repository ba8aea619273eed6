//! Whether a balancer should send new players here.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use crate::{cluster::Cluster, races::Registry, store::Store};

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Health {
    store: Store,
    races: Registry,
    cluster: Option<Arc<Cluster>>,
}

impl Health {
    pub fn new(store: Store, races: Registry, cluster: Option<Arc<Cluster>>) -> Self {
        Self { store, races, cluster }
    }

    /// Says why new players should go elsewhere, if they should.
    pub async fn check_ready(&self) -> Result<(), &'static str> {
        let database_answers = matches!(timeout(DATABASE_PATIENCE, self.store.last_pulse()).await, Ok(Ok(_)));
        if self.races.is_stopping() {
            return Err("the server is stopping");
        }
        if self.cluster.as_ref().is_some_and(|cluster| !cluster.is_connected()) {
            return Err("NATS does not answer");
        }
        if !database_answers {
            return Err("the database does not answer");
        }
        Ok(())
    }
}
