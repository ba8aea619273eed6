//! Measures the release binary from outside, as a user runs it.

use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Command, Stdio},
};

use puzzle::Board;
use serde_json::Value;

use crate::Failure;

pub struct Batch {
    pub moves: Vec<usize>,
    pub ms: Vec<f64>,
    /// The most that the process held at once, where the system tells.
    pub peak_mib: Option<f64>,
}

/// The binary to measure is the one that `TILERACE_BINARY` names, or else the one that was built beside this program.
fn binary() -> Result<PathBuf, Failure> {
    match std::env::var_os("TILERACE_BINARY") {
        Some(named) => Ok(named.into()),
        None => Ok(std::env::current_exe()?.with_file_name("tilerace")),
    }
}

/// Runs `tilerace solve` on one thread.
pub fn solve(boards: &[Board], flags: &[&str]) -> Result<Batch, Failure> {
    let mut command = Command::new(binary()?);
    command.args(["solve", "--json", "--threads", "1"]).args(flags);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
    // Its input stays open until its memory has been read.
    let writing = std::thread::spawn(move || input.write_all(text.as_bytes()).map(|()| input));
    let (mut moves, mut ms) = (Vec::new(), Vec::new());
    for line in BufReader::new(output).lines().take(boards.len()) {
        let line: Value = serde_json::from_str(&line?)?;
        moves.push(line["moves"].as_u64().ok_or("no moves")? as usize);
        ms.push(line["ms"].as_f64().ok_or("no ms")?);
    }
    let peak_mib = peak_mib(child.id());
    drop(writing.join());
    if !child.wait()?.success() || moves.len() != boards.len() {
        return Err("tilerace solve failed".into());
    }
    Ok(Batch { moves, ms, peak_mib })
}

fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
