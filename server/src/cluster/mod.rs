//! Many servers as one. PostgreSQL says which node owns a race, and the others reach it over NATS.

mod blackouts;
mod finding;
mod holdings;
mod link;
mod tenure;
mod url;

use std::{io, sync::Mutex, time::Duration};

use async_nats::{Client, connection::State};
use futures_util::{Stream, StreamExt};
use race::{Millis, PlayerId};
use tokio::time::{Instant, sleep, timeout};

use self::{
    blackouts::{Blackout, BlackoutDetector},
    holdings::Holdings,
};
pub use self::{
    finding::Location,
    link::{Link, Listener},
    tenure::{Tenure, TenureStatus},
    url::NatsUrl,
};
use crate::{clock, random, store::Store};

/// Every subject starts with this. The number is the version of what nodes say to each other.
const PREFIX: &str = "tilerace.1";
const PULSE: Duration = Duration::from_millis(500);
/// No race has two owners for longer than this.
const AUDIT_EVERY: Duration = Duration::from_secs(2);

pub struct Cluster {
    nats: Client,
    store: Store,
    /// This id is new each time that the process starts.
    node: i64,
    blackouts: Mutex<BlackoutDetector>,
    holdings: Holdings,
}

/// A seat gets the time from its own node and GO from the race's, so all go by the database's clock.
async fn set_clock(store: &Store) -> io::Result<()> {
    let mut readings = Vec::new();
    for _ in 0..5 {
        let asked = Instant::now();
        let time = store.clock().await.map_err(io::Error::other)?;
        readings.push((asked.elapsed(), asked, time));
    }
    let (trip, asked, time) = readings.into_iter().min().expect("there are five");
    clock::start_from(time + (asked + trip / 2).elapsed().as_millis() as Millis);
    Ok(())
}

impl Cluster {
    pub async fn join(url: &NatsUrl, store: Store) -> io::Result<Self> {
        let nats = url.connect().await?;
        set_clock(&store).await?;
        let cluster = Self {
            nats,
            store,
            node: (random::bits() >> 65) as i64,
            blackouts: Mutex::new(BlackoutDetector::new(clock::now())),
            holdings: Holdings::default(),
        };
        cluster.store.node_pulse(cluster.node, clock::now()).await.map_err(io::Error::other)?;
        Ok(cluster)
    }

    pub fn is_connected(&self) -> bool {
        self.nats.connection_state() == State::Connected
    }

    /// Gives the last time in which this node may have been taken for dead.
    fn last_blackout(&self) -> Blackout {
        let connects = self.nats.statistics().connects.load(std::sync::atomic::Ordering::Relaxed);
        let connection = self.is_connected().then_some(connects);
        self.blackouts.lock().expect("no holder panics").note(clock::now(), connection)
    }

    /// Tells the database that this node is well, and notices when it has not been.
    pub async fn keep_watch(&self) {
        let pulse = async {
            loop {
                if self.is_connected() {
                    // A failure is logged by whatever else needs the database.
                    self.store.node_pulse(self.node, clock::now()).await.ok();
                }
                sleep(PULSE).await;
            }
        };
        let watch = async {
            loop {
                self.last_blackout();
                sleep(blackouts::LOOK_EVERY).await;
            }
        };
        let audit = async {
            loop {
                sleep(AUDIT_EVERY).await;
                self.give_up_lost_races().await;
            }
        };
        tokio::join!(pulse, watch, audit);
    }

    /// Has the other nodes drop what they hold of a deleted player in memory. A node that misses it forgets in time.
    pub async fn announce_deleted(&self, player: PlayerId) {
        let publish = self.nats.publish(format!("{PREFIX}.forgotten"), player.0.to_vec().into());
        timeout(link::PATIENCE, publish).await.ok();
    }

    /// Gives each player whose deletion any node announces from now on.
    pub async fn deleted_players(&self) -> impl Stream<Item = PlayerId> + use<> {
        let subscriber = self.nats.subscribe(format!("{PREFIX}.forgotten")).await.ok();
        let messages = futures_util::stream::iter(subscriber).flatten();
        messages.filter_map(|message| std::future::ready(message.payload[..].try_into().ok().map(PlayerId)))
    }

    /// Sends the last messages of the links that have just ended.
    pub async fn leave(&self) {
        sleep(Duration::from_millis(20)).await;
        self.nats.flush().await.ok();
    }
}
