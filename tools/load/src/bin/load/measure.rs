//! The standard load on one server, or on a cluster.

use std::{process::Command, time::Duration};

use load::{Cluster, Crowd, MOVE_MS, Plan, Protocol};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{
    Failure, floor,
    process::{Cores, ONE_ADDRESS, Server, Usage, binary, usage, with_children},
};

/// The tables start over about the length of a race.
pub const RAMP: Duration = Duration::from_secs(40);
const STRETCHES: u32 = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(40..=50_000))]
    seats: u32,
    /// How long to measure, once every table is playing
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(10..=86_400))]
    seconds: u32,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(4..=40))]
    table_seats: u32,
    /// The version of the socket that the seats speak
    #[arg(long, default_value = "2")]
    socket: Protocol,
    /// Against nginx, three nodes, PostgreSQL and NATS, which all share the one core
    #[arg(long)]
    cluster: bool,
}

pub fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// Waits until the solver has its tables and has dealt its boards ahead, and gives the usage then.
pub async fn at_rest(servers: &[u32]) -> Result<Usage, Failure> {
    loop {
        let before = usage(servers)?;
        sleep(Duration::from_secs(1)).await;
        let after = usage(servers)?;
        if after.all - before.all < 0.05 {
            return Ok(after);
        }
    }
}

/// Waits while the tables start, and gives the least memory in that time, with the seats that were playing then. A
/// server at rest still holds what its first searches freed, and gives that back only once it has work again.
async fn least_memory(crowd: &Crowd, servers: &[u32], rest: Usage) -> Result<(u64, u64), Failure> {
    let mut least = (rest.bytes, 0);
    for _ in 0..RAMP.as_secs() {
        sleep(Duration::from_secs(1)).await;
        least = least.min((usage(servers)?.bytes, crowd.tally(|tally| tally.playing as u64)));
    }
    Ok(least)
}

/// Plays until the time is up and every race has ended.
/// Gives the figures, and the CPU time that relaying a move took.
async fn watch(
    crowd: &mut Crowd,
    servers: &[u32],
    args: &Args,
    rest: Usage,
) -> Result<(Value, f64), Failure> {
    let (least_bytes, seats_then) = least_memory(crowd, servers, rest).await?;
    let seats_since = u64::from(args.seats).saturating_sub(seats_then).max(1);
    let own = [std::process::id()];
    let (first, own_first) = (usage(servers)?, usage(&own)?);
    let early = crowd.tally(|tally| {
        tally.delays.reset();
        tally.moves
    });
    let (mut memory, mut playing) = (Vec::new(), Vec::new());
    for _ in 0..STRETCHES {
        sleep(Duration::from_secs(args.seconds.into()) / STRETCHES).await;
        memory.push(usage(servers)?.bytes.saturating_sub(least_bytes) / seats_since);
        crowd.tally(|tally| {
            playing.push(tally.playing);
            eprintln!(
                "{} seats playing, {} races, 99% of moves seen in {} ms",
                tally.playing,
                tally.races,
                tally.delays.value_at_quantile(0.99)
            );
        });
    }
    let last = usage(servers)?;
    let seconds = f64::from(args.seconds);
    let (moves, delays) = crowd.tally(|tally| ((tally.moves - early) as f64, tally.delays.clone()));
    let relaying = (last.relaying - first.relaying) / moves;
    let mut figures = json!({
        "mean_playing": playing.iter().sum::<usize>() / playing.len(),
        "moves_a_second": (moves / seconds).round(),
        "p50_ms": delays.value_at_quantile(0.5),
        "p99_ms": delays.value_at_quantile(0.99),
        "worst_ms": delays.max(),
        "bytes_per_seat": memory.iter().max(),
        "bytes_per_seat_over_time": memory,
        "cpu": rounded((last.all - first.all) / seconds),
        "crowd_cpu": rounded((usage(&own)?.all - own_first.all) / seconds),
        "us_a_move": rounded((last.all - first.all) / moves * 1e6),
        "relaying_us_a_move": rounded(relaying * 1e6),
    });
    figures["seats"] = crowd.finish().await.into();
    Ok((figures, relaying))
}

async fn audit(crowd: &Crowd, figures: &mut Value) {
    crowd.audit().await;
    crowd.tally(|tally| {
        figures["wrong"] = (tally.wrong + tally.lost + tally.rated_twice).into();
        figures["races"] = tally.races.into();
        figures["refused"] = tally.refused.into();
        figures["charged"] = tally.charged.into();
    });
}

impl Args {
    fn plan(&self, url: String) -> Plan {
        let (tables, table_seats) = ((self.seats / self.table_seats) as usize, self.table_seats as usize);
        Plan { url, tables, table_seats, move_ms: MOVE_MS, protocol: self.socket, ramp: RAMP }
    }
}

pub async fn load(args: Args) -> Result<Value, Failure> {
    if args.cluster {
        on_cluster(args, Cores::find()?).await
    } else {
        on_one_server(args, Cores::find()?).await
    }
}

/// The figures for CPU and memory are the nodes'. The other parts have their own.
async fn on_cluster(args: Args, cores: Cores) -> Result<Value, Failure> {
    let binary = binary()?;
    let cluster = cores.on_servers(|| Cluster::up(&binary, &ONE_ADDRESS, ""))?;
    let nodes = Cluster::NODES.map(|node| cluster.id(node)).into_iter().collect::<Result<Vec<_>, _>>()?;
    let cpu = |part| Ok::<_, Failure>(usage(&with_children(cluster.id(part)?))?.all);
    let parts = ["nats", "nginx", "postgres"];
    let rest = at_rest(&nodes).await?;
    let before = parts.map(cpu);

    let mut crowd = Crowd::start(args.plan(cluster.url(0)));
    let (mut figures, _) = watch(&mut crowd, &nodes, &args, rest).await?;
    let moves = crowd.tally(|tally| tally.moves) as f64;
    for (part, before) in parts.into_iter().zip(before) {
        figures[format!("{part}_us_a_move")] = rounded((cpu(part)? - before?) / moves * 1e6).into();
    }
    audit(&crowd, &mut figures).await;
    Ok(figures)
}

async fn on_one_server(args: Args, cores: Cores) -> Result<Value, Failure> {
    let folder = tempfile::tempdir()?;
    let Plan { tables, table_seats, .. } = args.plan(String::new());
    let serve = |listen: &str| {
        let mut command = Command::new(binary()?);
        command.args(["serve", "--log-level=warn", "--listen", listen]).args(ONE_ADDRESS);
        Server::start(command.arg("--database").arg(folder.path().join("races.db")), cores)
    };
    // The floor is measured before and after, since a shared machine's speed drifts.
    let floor_before = floor::measure(tables, table_seats, cores).await?;

    let server = serve("127.0.0.1:0")?;
    let url = server.url.clone();
    let rest = at_rest(&[server.id()]).await?;
    let mut crowd = Crowd::start(args.plan(url.clone()));
    let (mut figures, relaying) = watch(&mut crowd, &[server.id()], &args, rest).await?;
    // The server is killed, so that only what was stored is found.
    drop(server);
    let server = serve(url.trim_start_matches("http://"))?;
    audit(&crowd, &mut figures).await;
    drop(server);

    let floor = floor_before.midpoint(floor::measure(tables, table_seats, cores).await?);
    figures["floor_us_a_move"] = rounded(floor * 1e6).into();
    figures["cpu_vs_floor"] = rounded(relaying / floor).into();
    Ok(figures)
}
