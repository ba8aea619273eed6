//! One led table of many seats, on a server that has one core and its default limits.

use std::{
    cell::Cell,
    process::{Command, Stdio},
    time::Duration,
};

use load::{Hall, MOVE_MS, Plan, Protocol};
use race::{Settings, record::Record, table::LED_SEATS};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::{
    Failure,
    measure::{at_rest, rounded},
    process::{Cores, Server, binary, usage},
};

/// A room scans the code over about this long.
const JOINING: Duration = Duration::from_secs(10);
const SAMPLE_EVERY: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(3..=LED_SEATS as i64))]
    seats: u32,
}

/// Has `tilerace verify` prove the record again.
fn verifies(record: &Record) -> Result<bool, Failure> {
    let file = tempfile::NamedTempFile::new()?;
    serde_json::to_writer(std::io::BufWriter::new(&file), record)?;
    Ok(Command::new(binary()?).arg("verify").arg(file.path()).stdout(Stdio::null()).status()?.success())
}

pub async fn crowd(args: Args) -> Result<Value, Failure> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(binary()?);
    command.args(["serve", "--log-level=warn", "--listen=127.0.0.1:0", "--database"]);
    let server = Server::start(command.arg(folder.path().join("races.db")), Cores::find()?)?;
    let rest = at_rest(&[server.id()]).await?;

    let most_bytes = Cell::new(rest.bytes);
    let watch_memory = async {
        while let Ok(now) = usage(&[server.id()]) {
            most_bytes.set(most_bytes.get().max(now.bytes));
            sleep(SAMPLE_EVERY).await;
        }
    };
    let play = async {
        let plan = Plan {
            url: server.url.clone(),
            tables: 1,
            table_seats: args.seats as usize,
            move_ms: MOVE_MS,
            protocol: Protocol::Scenes,
            ramp: JOINING,
        };
        let hall = Hall::fill(plan, Settings { wait_ms: None, ..Settings::default() }).await?;
        let (join_ms, before, began) = (hall.join_ms, usage(&[server.id()])?, Instant::now());
        let round = hall.race().await?;
        let core_share = (usage(&[server.id()])?.all - before.all) / began.elapsed().as_secs_f64();
        Ok::<_, Failure>((join_ms, round, core_share))
    };
    let (join_ms, round, core_share) = tokio::select! {
        played = play => played?,
        () = watch_memory => return Err("the server has stopped".into()),
    };
    drop(server);

    for fault in &round.faults {
        eprintln!("a seat is wrong: {fault}");
    }
    Ok(json!({
        "seats": round.record.seats.len(),
        "unfinished": round.record.seats.iter().filter(|seat| seat.finish.is_none()).count(),
        "wrong": round.faults.len() + usize::from(!verifies(&round.record)?),
        "join_ms": join_ms,
        "bytes_per_second": round.phone_rate,
        "lobby_bytes_per_second": round.lobby_rate,
        "projector_bytes_per_second": round.projector_rate,
        "p99_ms": round.p99_ms,
        "places_ms": round.places_ms,
        "core_share": rounded(core_share),
        "mib_over_rest": (most_bytes.get() - rest.bytes) >> 20,
    }))
}
