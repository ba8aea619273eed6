//! Live races on three nodes, through one fault after another.

use std::{io, sync::Arc, time::Duration};

use load::{Cluster, Crowd, MOVE_MS, Plan, Protocol};
use serde_json::{Value, json};
use tokio::{task::spawn_blocking, time::sleep};

use crate::{
    Failure,
    measure::{RAMP, at_rest},
    process::{ONE_ADDRESS, binary},
};

/// This is long enough for every move that a fault held up to have been seen.
const CALM: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=5_000))]
    races: u32,
    /// Led tables beside those, each in the middle of a series
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=500))]
    led: u32,
    /// Only the faults whose names start with this
    #[arg(long, default_value = "")]
    only: String,
}

enum Harm {
    /// The part gets this signal, and is started again afterwards.
    End(&'static str, &'static str),
    Freeze(&'static str),
    SplitNats,
}

struct Fault {
    name: &'static str,
    harm: Harm,
    seconds: u64,
}

const FAULTS: [Fault; 8] = [
    Fault { name: "kill node1", harm: Harm::End("node1", "KILL"), seconds: 8 },
    Fault { name: "kill node2", harm: Harm::End("node2", "KILL"), seconds: 8 },
    Fault { name: "kill node3", harm: Harm::End("node3", "KILL"), seconds: 8 },
    Fault { name: "freeze node1", harm: Harm::Freeze("node1"), seconds: 30 },
    Fault { name: "stop node2", harm: Harm::End("node2", "TERM"), seconds: 1 },
    Fault { name: "restart nats", harm: Harm::End("nats", "KILL"), seconds: 2 },
    Fault { name: "split nats", harm: Harm::SplitNats, seconds: 15 },
    Fault { name: "restart postgres", harm: Harm::End("postgres", "INT"), seconds: 2 },
];

impl Fault {
    fn inflict(&self, cluster: &Cluster) -> io::Result<()> {
        match self.harm {
            Harm::End(part, signal) => cluster.signal(part, signal)?,
            Harm::Freeze(part) => cluster.signal(part, "STOP")?,
            Harm::SplitNats => cluster.split()?,
        }
        std::thread::sleep(Duration::from_secs(self.seconds));
        match self.harm {
            Harm::End(part, _) => cluster.start(part),
            Harm::Freeze(part) => cluster.signal(part, "CONT"),
            Harm::SplitNats => cluster.heal(),
        }
    }
}

pub async fn failover(args: Args) -> Result<Value, Failure> {
    let cluster = Arc::new(Cluster::up_with_two_nats(&binary()?, &ONE_ADDRESS)?);
    let nodes = Cluster::NODES.iter().map(|node| cluster.id(node)).collect::<Result<Vec<_>, _>>()?;
    at_rest(&nodes).await?;
    let plan = Plan {
        url: cluster.url(0),
        tables: args.races as usize,
        table_seats: 4,
        move_ms: MOVE_MS,
        protocol: Protocol::Scenes,
        ramp: RAMP,
    };
    let mut crowd = Crowd::start(plan);
    crowd.lead(args.led);
    let mut faults = Vec::new();
    let mut resume_ms = 0;
    sleep(RAMP).await;
    for fault in FAULTS.iter().filter(|fault| fault.name.starts_with(&args.only)) {
        let (live, charged) = crowd.tally(|tally| {
            tally.delays.reset();
            (tally.playing / 4, tally.charged)
        });
        let cluster = cluster.clone();
        spawn_blocking(move || fault.inflict(&cluster)).await??;
        sleep(CALM).await;
        let (worst, charged) = crowd.tally(|tally| (tally.delays.max(), tally.charged - charged));
        if fault.name.starts_with("kill") || fault.name.starts_with("freeze") {
            resume_ms = resume_ms.max(worst);
        }
        let figures =
            json!({ "fault": fault.name, "live_races": live, "worst_ms": worst, "charged": charged });
        eprintln!("{figures}");
        faults.push(figures);
    }
    crowd.finish().await;
    // The nodes are killed, so that only what was stored is found.
    for node in Cluster::NODES {
        cluster.signal(node, "KILL").and_then(|()| cluster.start(node))?;
    }
    crowd.audit().await;
    Ok(crowd.tally(|tally| {
        json!({
            "faults": faults,
            "races": tally.races,
            "led_rounds": tally.rounds,
            "refused": tally.refused,
            "charged": tally.charged,
            "wrong": tally.wrong,
            "lost": tally.lost,
            "rated_twice": tally.rated_twice,
            "resume_ms": resume_ms,
        })
    }))
}
