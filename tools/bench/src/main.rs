//! The benchmarks. Each tells of its progress on standard error, and ends with a line of JSON.

mod baseline;
mod made_up;
mod product;
mod results;
mod simulated;
mod slow_link;
mod solvers;
mod store;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use puzzle::Effort;

use crate::solvers::{figures, read, solver, tail};

type Failure = Box<dyn std::error::Error>;

#[derive(Parser)]
#[command(
    name = "scripts/bench",
    after_help = "Of the product: start, arrival, input, journal, coach, film, lighthouse, load, crowd, failover"
)]
enum Benchmark {
    /// Both table sizes against Manhattan distance with linear conflict, on a file of 4×4 boards
    Solver { file: PathBuf },
    /// The mean Par, and its time, on a file of 5×5 or 6×6 boards
    Par {
        file: PathBuf,
        #[arg(long, default_value_t = Effort::STANDARD)]
        effort: Effort,
    },
    /// How many nodes the hardest of many fully shuffled 4×4 boards take, beside the budget
    Tail {
        #[arg(default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
        boards: u32,
    },
    /// Simulated races with every kind of trouble, each one checked
    Simulate {
        #[arg(long, default_value_t = 100_000)]
        races: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        from: u64,
        /// Make each a whole series at one table
        #[arg(long)]
        evenings: bool,
    },
    /// How close together GO is, and how often the faster hand wins, at simulated tables of ten
    Fairness {
        #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
        races: u64,
    },
    /// Results saved and rated on PostgreSQL behind a round trip of 2 ms, in batches and one at a time
    Results {
        #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(10..=100_000))]
        results: u32,
    },
    /// Leaderboard and profile queries with this many races stored, against a tenth as many
    Store {
        #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1_000..))]
        races: u32,
    },
}

fn main() -> ExitCode {
    let result = match Benchmark::parse() {
        Benchmark::Solver { file } => read(&file).and_then(|boards| solver(&boards)),
        Benchmark::Par { file, effort } => read(&file)
            .and_then(|boards| product::solve(&boards, &["--effort", &effort.to_string()]))
            .map(|batch| figures(&batch)),
        Benchmark::Tail { boards } => Ok(tail(boards)),
        Benchmark::Simulate { races, from, evenings } => simulated::simulate(from, races, evenings),
        Benchmark::Fairness { races } => simulated::fairness(races),
        Benchmark::Results { results } => results::results(results),
        Benchmark::Store { races } => store::queries(races),
    };
    match result {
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
