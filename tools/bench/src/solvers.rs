//! How fast Fewest is proven, and how short Par is.

use std::{path::PathBuf, time::Instant};

use puzzle::{Board, BoardReader, Seed, Shuffle, Size, solver::Tables};
use serde_json::{Value, json};

use crate::{
    Failure,
    baseline::Baseline,
    product::{self, Batch},
};

/// Reads boards as `solve` does, or a table with a column named `board`.
pub fn read(file: &PathBuf) -> Result<Vec<Board>, Failure> {
    let text = std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let mut reader = BoardReader::default();
    let mut column = None;
    let mut read = Vec::new();
    for line in text.lines() {
        let cell = match column {
            Some(column) => line.split('\t').nth(column).unwrap_or(line),
            None => line,
        };
        let heading = line.split('\t').position(|name| name == "board");
        column = column.or(heading);
        read.extend(reader.line(if heading.is_some() { "" } else { cell }));
    }
    read.extend(reader.end());
    if read.is_empty() {
        return Err(format!("{} has no boards", file.display()).into());
    }
    read.into_iter()
        .map(|read| read.board.map_err(|cause| format!("line {}: {cause}", read.first_line).into()))
        .collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn rounded(value: f64) -> f64 {
    (value * 1e3).round() / 1e3
}

pub fn figures(batch: &Batch) -> Value {
    json!({
        "mean_ms": rounded(mean(&batch.ms)),
        "worst_ms": rounded(batch.ms.iter().copied().fold(0.0, f64::max)),
        "mean_moves": rounded(batch.moves.iter().sum::<usize>() as f64 / batch.moves.len() as f64),
        "peak_mib": batch.peak_mib.map(f64::round),
    })
}

pub fn solver(boards: &[Board]) -> Result<Value, Failure> {
    if let Some(other) = boards.iter().find(|board| board.size() != Size::FOUR) {
        return Err(format!(
            "the baseline solves only 4×4, and this is {}: try scripts/bench par",
            other.size()
        )
        .into());
    }
    eprintln!("Making sure of the cached tables");
    product::solve(&[Board::done(Size::FOUR)], &["--tables", "large"])?;
    eprintln!("Solving {} boards with each size of table", boards.len());
    let large = product::solve(boards, &["--tables", "large"])?;
    let small = product::solve(boards, &["--tables", "small"])?;
    eprintln!("Solving them with the baseline, at about half a second for a random board");
    let baseline = Baseline::new();
    let started = Instant::now();
    let moves: Vec<usize> = boards.iter().map(|board| baseline.fewest(board.tiles())).collect();
    let baseline_ms = started.elapsed().as_secs_f64() * 1e3 / boards.len() as f64;
    if large.moves != moves || small.moves != moves {
        return Err("THE SOLVERS DISAGREE".into());
    }
    Ok(json!({
        "boards": boards.len(),
        "baseline_ms": rounded(baseline_ms),
        "ratio": (baseline_ms / mean(&large.ms)).round(),
        "ratio_small": (baseline_ms / mean(&small.ms)).round(),
        "large": figures(&large),
        "small": figures(&small),
    }))
}

pub fn tail(count: u32) -> Value {
    let boards: Vec<Board> =
        (0..count).map(|seed| puzzle::deal(Seed(seed.into()), Size::FOUR, Shuffle::Full)).collect();
    let measure = |tables: Tables| {
        eprintln!("Solving {count} boards with {} MiB of tables", tables.bytes().len() >> 20);
        let nodes_for = |&board: &Board| {
            let mut search = tables.search(board);
            search.run(u64::MAX);
            search.nodes()
        };
        let mut nodes: Vec<u64> = boards.iter().map(nodes_for).collect();
        nodes.sort_unstable();
        json!({
            "mean": nodes.iter().sum::<u64>() / u64::from(count),
            "one_in_10000": nodes[nodes.len() - 1 - nodes.len() / 10_000],
            "worst": nodes.last(),
            "budget": tables.budget(),
            "over_budget": nodes.iter().filter(|&&nodes| nodes > tables.budget()).count(),
        })
    };
    let large = measure(Tables::large(|_| ()));
    let small = Tables::small(Size::FOUR).map(measure);
    json!({ "boards": count, "large": large, "small": small })
}
