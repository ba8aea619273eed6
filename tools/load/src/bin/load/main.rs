//! The benchmarks that put a server under load. Each starts its own, on loopback, and needs Linux.

mod crowd;
mod failover;
mod floor;
mod measure;
mod process;

use std::process::ExitCode;

use clap::Parser;

// This is the server's allocator, so that the floor has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Failure = Box<dyn std::error::Error>;

#[derive(Parser)]
#[command(name = "scripts/bench")]
enum Benchmark {
    /// Races on a server that has one core, beside a relay with no rules
    Load(measure::Args),
    /// One led table of many seats, on a server that has one core
    Crowd(crowd::Args),
    /// Races on three nodes, while each part of the cluster fails in turn
    Failover(failover::Args),
    #[command(hide = true)]
    Floor,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let benchmark = async {
        match Benchmark::parse() {
            Benchmark::Load(args) => measure::load(args).await,
            Benchmark::Crowd(args) => crowd::crowd(args).await,
            Benchmark::Failover(args) => failover::failover(args).await,
            Benchmark::Floor => floor::serve().await,
        }
    };
    match tokio::task::LocalSet::new().run_until(benchmark).await {
        Ok(figures) => {
            println!("{figures}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("bench: {cause}");
            ExitCode::from(2)
        }
    }
}
