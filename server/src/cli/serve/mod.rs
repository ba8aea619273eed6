mod announce;
mod folders;
mod https;
mod runtime;

use std::{io, net::SocketAddr, path::PathBuf};

use ipnet::IpNet;
use race::Terms;

use self::{announce::announce, https::HttpsArgs};
use super::{
    Failure,
    database::{self, DatabaseArgs},
    listening::{bind, network, private_address},
    log::LogArgs,
    place::PlaceArgs,
    tables::TableArgs,
};
use crate::{
    backups::Backups,
    clock,
    cluster::NatsUrl,
    http::{Certificate, PublicUrl, Trust},
    limits::{DEFAULT_STORAGE_KIB, Limits},
    server::{Config, Extras, Server},
    store::Database,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: PlaceArgs,
    /// The address for shared links, such as https://race.example.org [default: the page's own]
    #[arg(long, env = "TILERACE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    database: DatabaseArgs,
    /// Serve as one node of a cluster, through this NATS server; it needs PostgreSQL
    // It is read as text, since clap would print a value that it refuses, password and all.
    #[arg(long, env = "TILERACE_NATS", hide_env_values = true, value_name = "URL")]
    nats: Option<String>,
    /// Let results, ghosts, idle groups and unused copies of journals expire after this many days;
    /// ratings and best times stay [default: never]
    #[arg(long, env = "TILERACE_KEEP_DAYS", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: Option<u32>,
    /// How to reach you, such as an address for email; it is shown at /privacy
    #[arg(long, env = "TILERACE_CONTACT", value_name = "TEXT", value_parser = contact)]
    contact: Option<String>,
    /// Keep a copy of the SQLite file there for each of the last few days
    #[arg(long, env = "TILERACE_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
    /// How many daily backups to keep
    #[arg(long, env = "TILERACE_BACKUPS", default_value_t = 7, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=366))]
    backups: u32,
    /// A proxy whose X-Forwarded-For and X-Forwarded-Host are believed, as an address or a range
    #[arg(long, env = "TILERACE_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Another address whose pages may call this server
    #[arg(long, env = "TILERACE_ALLOW_ORIGIN", value_name = "URL", value_delimiter = ',')]
    allow_origin: Vec<PublicUrl>,
    /// How long a finish may take to arrive at no cost to its time
    #[arg(long, env = "TILERACE_ALLOWANCE_MS", default_value_t = Terms::default().allowance_ms, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=60_000))]
    allowance_ms: u32,
    /// A finish that averages more moves a second than this is unrated
    #[arg(long, env = "TILERACE_SPEED_LIMIT", default_value_t = Terms::default().speed_limit, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    speed_limit: u32,
    /// Serve Prometheus metrics at /metrics there; a port alone is on 127.0.0.1 [default: nowhere]
    #[arg(long, env = "TILERACE_METRICS_LISTEN", value_name = "ADDR", value_parser = private_address)]
    metrics_listen: Option<SocketAddr>,
    #[command(flatten)]
    pub log: LogArgs,
    /// For tests: the date to start from, in Unix milliseconds
    #[arg(long, env = "TILERACE_PRETEND_NOW", hide = true, value_name = "MS")]
    pretend_now: Option<race::Millis>,
    #[command(flatten)]
    tables: TableArgs,
    #[command(flatten)]
    https: HttpsArgs,
    #[command(flatten)]
    limits: Limits,
    /// KiB that one address may store in a day, apart from races with others
    // It is not among `Limits`, where a new field would break the programs that build one.
    #[arg(long, env = "TILERACE_MAX_ADDRESS_STORAGE_KIB", default_value_t = DEFAULT_STORAGE_KIB, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..), help_heading = "Limits")]
    max_address_storage_kib: u32,
}

fn contact(text: &str) -> Result<String, &'static str> {
    if text.chars().count() > 300 {
        Err("it may have at most 300 characters")
    } else {
        Ok(text.trim().into())
    }
}

fn backups(folder: PathBuf, count: u32, database: &Database) -> Result<Backups, Failure> {
    let Database::File(database) = database.clone() else {
        return Err(Failure::BadInput(
            "--backup-dir copies a SQLite file: for PostgreSQL, use pg_dump".into(),
        ));
    };
    folders::make_private("--backup-dir", &folder)?;
    Ok(Backups { database, folder: std::path::absolute(folder)?, count })
}

fn nats(text: &str, database: &Database) -> Result<NatsUrl, Failure> {
    if !matches!(database, Database::Postgres(_)) {
        let reason = "--nats needs --database postgres://…, since nodes settle who owns a race in a database that they \
                      share, and SQLite's is one machine's file";
        return Err(Failure::BadInput(reason.into()));
    }
    text.parse().map_err(|advice| Failure::BadInput(format!("--nats cannot be read: {advice}")))
}

/// Listens from the moment that it is called, and is ready at SIGTERM or Ctrl+C.
#[cfg(unix)]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

pub fn run(args: Args) -> Result<(), Failure> {
    let database = args.database.database(&args.place.platform)?;
    runtime::for_this_machine(&database)?.block_on(serve(args, database))
}

async fn serve(args: Args, database: Database) -> Result<(), Failure> {
    let nats = args.nats.map(|text| nats(&text, &database)).transpose()?;
    if nats.is_some() && args.place.domain.is_some() {
        return Err(Failure::BadInput(
            "--domain is for one server: in a cluster, the balancer does HTTPS".into(),
        ));
    }
    if let Some(now) = args.pretend_now {
        clock::start_from(now);
    }
    // The usual soft limit, 1,024, is less than one school needs.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!("the limit on open files cannot be raised ({error}), and may limit the players");
    }
    let backups = args.backup_dir.map(|folder| backups(folder, args.backups, &database)).transpose()?;
    let listener = bind("--listen", args.place.listen()?).await?;
    let (mut public_url, mut https) = (args.public_url, None);
    if let Some(domain) = args.place.domain {
        public_url =
            public_url.or(format!("https://{domain}:{}", listener.local_addr()?.port()).parse().ok());
        let plain = bind("--redirect-listen", args.place.redirect_listen).await?;
        https = Some((Certificate::new(args.https.order(domain, &database)?), plain));
    }
    let has_proxy = !args.trusted_proxy.is_empty();
    let (store, _lock) = database::open_to_serve(&database, nats.is_some()).await?;
    let config = Config {
        public_url,
        trust: Trust { origins: args.allow_origin, proxies: args.trusted_proxy },
        limits: args.limits,
        store,
        keep_days: args.keep_days,
        terms: Terms { allowance_ms: args.allowance_ms, speed_limit: args.speed_limit, ..Terms::default() },
        large_tables: args.tables.cache(),
    };
    let contact = args.contact.filter(|contact| !contact.is_empty());
    let extras = Extras { storage_kib: args.max_address_storage_kib, contact, backups, https };
    let mut server = Server::assemble(listener, config, nats.as_ref(), extras).await?;
    let stop = told_to_stop()?;
    if let Some(listen) = args.metrics_listen {
        server = server.with_metrics(bind("--metrics-listen", listen).await?)?;
    }
    // The game is served whether or not anybody reads this.
    announce(&server, &database, has_proxy).ok();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), url = server.local_url(), %database, "serving");
    Ok(server.serve_until(stop).await?)
}
