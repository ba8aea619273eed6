//! Puts a server together from its parts, runs it, and stops it.

use std::{io, sync::Arc, time::Duration};

use api::Privacy;
use futures_util::StreamExt;
use race::Terms;
use tokio::{net::TcpListener, task::JoinSet, time::timeout};

use crate::{
    backups::Backups,
    chores,
    cluster::{Cluster, NatsUrl},
    freezes,
    http::{self, Certificate, Health, Links, PublicUrl, Site, Trust},
    limits::{DEFAULT_STORAGE_KIB, Gate, Limits},
    modes::Modes,
    players::Players,
    races::{RaceMaker, Registry},
    solving::{Cache, SolverTables, Solving},
    store::Store,
};

/// Stopping takes no longer than this, whatever the database and the clients do.
const STOPPING: Duration = Duration::from_millis(1_600);

/// All that an operator chooses about a server.
pub struct Config {
    /// The address for shared links. Without one, a link uses the address of the page that asks for it.
    pub public_url: Option<PublicUrl>,
    /// Which pages may call the server, and which proxies it believes.
    pub trust: Trust,
    /// What one client may ask of the server.
    pub limits: Limits,
    /// The database, already open.
    pub store: Store,
    /// How long results are kept, if not for ever.
    pub keep_days: Option<u32>,
    /// What every race is run by, but for the settings that its host chooses.
    pub terms: Terms,
    /// Where the solver's large tables are kept. Without it, the small ones do all the work.
    pub large_tables: Option<Cache>,
}

/// What the command line can choose beside a [`Config`], where a new field would break the programs that build one.
pub(crate) struct Extras {
    pub storage_kib: u32,
    pub contact: Option<String>,
    pub backups: Option<Backups>,
    /// With this the game is served over HTTPS, and the listener gets plain HTTP to redirect.
    pub https: Option<(Certificate, TcpListener)>,
}

impl Default for Extras {
    fn default() -> Self {
        Self { storage_kib: DEFAULT_STORAGE_KIB, contact: None, backups: None, https: None }
    }
}

/// A server that has its port, and answers once it is run.
pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    store: Store,
    solving: Arc<Solving>,
    cluster: Option<Arc<Cluster>>,
    keep_days: Option<u32>,
    metrics: Option<(TcpListener, axum::Router)>,
    backups: Option<Backups>,
    https: Option<(Certificate, TcpListener)>,
}

impl Server {
    /// Makes a server that has its database to itself.
    pub async fn new(listener: TcpListener, config: Config) -> io::Result<Self> {
        Self::assemble(listener, config, None, Extras::default()).await
    }

    /// Makes one node of several, whose store must be PostgreSQL.
    pub async fn in_cluster(listener: TcpListener, config: Config, nats: &NatsUrl) -> io::Result<Self> {
        Self::assemble(listener, config, Some(nats), Extras::default()).await
    }

    pub(crate) async fn assemble(
        listener: TcpListener,
        config: Config,
        nats: Option<&NatsUrl>,
        extras: Extras,
    ) -> io::Result<Self> {
        let mut cluster = None;
        if let Some(nats) = nats {
            if !config.store.is_postgres() {
                return Err(io::Error::other("a cluster needs PostgreSQL"));
            }
            cluster = Some(Arc::new(Cluster::join(nats, config.store.clone()).await?));
        }
        let Config { public_url, mut trust, limits, store, keep_days, terms, large_tables } = config;
        let Extras { storage_kib, contact, backups, https } = extras;
        let mut privacy = Privacy::default();
        privacy.contact = contact;
        privacy.keep_days = keep_days;
        privacy.table_days = chores::table_days(keep_days);
        privacy.backups = backups.as_ref().map(|backups| backups.count);
        trust.origins.extend(public_url.clone());
        let links = Links::new(public_url, listener.local_addr()?);
        let solving = start_solving(large_tables)?;
        let terms = limits.within(terms);
        let gate = Arc::new(Gate::new(limits, storage_kib));
        let races = Registry::start(store.clone(), cluster.clone(), gate.clone(), solving.clone()).await?;
        let maker = RaceMaker::new(races.clone(), terms);
        let site = Site {
            modes: Modes::new(&races, &maker, &store, &solving),
            players: Players::new(store.clone(), races.clone(), cluster.clone()),
            health: Health::new(store.clone(), races.clone(), cluster.clone()),
            store: store.clone(),
            races,
            gate,
            links,
            trust,
            privacy,
            open_sockets: Default::default(),
        };
        Ok(Self {
            listener,
            site: Arc::new(site),
            store,
            solving,
            cluster,
            keep_days,
            metrics: None,
            backups,
            https,
        })
    }

    /// Also serves Prometheus metrics, on that listener. Only one server in a process can.
    pub fn with_metrics(self, listener: TcpListener) -> io::Result<Self> {
        let routes =
            http::metrics_router(self.site.races.clone(), self.site.gate.clone(), self.solving.clone())?;
        Ok(Self { metrics: Some((listener, routes)), ..self })
    }

    /// Says where a browser on this machine finds the game.
    pub fn local_url(&self) -> String {
        self.shared_url().filter(|_| self.https.is_some()).unwrap_or_else(|| self.site.links.local())
    }

    /// Says where a phone finds the game, if one can.
    pub fn shared_url(&self) -> Option<String> {
        self.site.links.shared()
    }

    /// Does as [`Server::serve_until`] does, and logs its error.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        if let Err(error) = self.serve_until(stop).await {
            tracing::error!("{error}");
        }
    }

    /// Serves until `stop`, then saves every race and tells its clients to connect again. The error says what could
    /// not be saved.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let url = self.local_url();
        let Self { listener, site, store, cluster, keep_days, metrics, backups, https, .. } = self;
        // These tasks go on while the server is stopping, and end with this function.
        let mut background = JoinSet::new();
        background.spawn(freezes::keep_watch());
        let gate = site.gate.clone();
        background.spawn(async move { gate.watch_lag().await });
        if let Some(cluster) = cluster.clone() {
            let mut deleted = cluster.deleted_players().await;
            let site = site.clone();
            background.spawn(async move { cluster.keep_watch().await });
            background.spawn(async move {
                while let Some(player) = deleted.next().await {
                    site.players.handle_deleted_elsewhere(player).await;
                }
            });
        }
        if let Some((listener, routes)) = metrics {
            background.spawn(async move { axum::serve(listener, routes).await.unwrap_or_default() });
        }
        if let Some(backups) = backups {
            background.spawn(backups.keep_up());
        }
        let tls = https.as_ref().map(|(certificate, _)| certificate.tls());
        if let Some((certificate, plain)) = https {
            background.spawn(certificate.keep_fresh());
            background.spawn(http::accept(plain, site.clone(), http::redirects(url), None));
        }
        tokio::select! {
            () = http::accept(listener, site.clone(), http::router(site.clone()), tls) => {}
            () = chores::pulse(&store, &site.races) => {}
            () = chores::sweep(&store, &site.races, &site.gate, keep_days) => {}
            () = chores::checkpoint(&store) => {}
            () = stop => {}
        }
        tracing::info!(races = site.races.count(), sockets = site.gate.sockets(), "stopping");
        let stopping = async {
            site.races.stop().await;
            if let Some(cluster) = cluster {
                cluster.leave().await;
            }
            tokio::join!(site.open_sockets.closed(), store.close());
        };
        if timeout(STOPPING, stopping).await.is_err() {
            tracing::warn!("stopping without waiting for the database or a client");
        }
        site.races.backlog().check_empty().map_err(io::Error::other)
    }
}

/// Starts the solver on its small tables, and gets the large ones on a thread of their own.
fn start_solving(large_tables: Option<Cache>) -> io::Result<Arc<Solving>> {
    let tables = Arc::new(SolverTables::default());
    let solving = Arc::new(Solving::start(tables.clone()));
    let for_thread = solving.clone();
    std::thread::Builder::new().name("tables".into()).spawn(move || {
        if let Some(cache) = large_tables {
            tables.load_large(|| cache.load_or_build_sparingly());
        }
        for_thread.stock_pars();
    })?;
    Ok(solving)
}
