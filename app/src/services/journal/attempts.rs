//! The attempts that count, a line of JSON each. Adding one rewrites no other, so a line that this
//! release cannot read is still kept.

use puzzle::{Shuffle, Size};
use race::solo::Attempt;

use crate::platform::storage;

/// A second tab ends its copy of a game within so many attempts of the first, if it ever does.
const RECENT: usize = 100;

fn key(size: Size, shuffle: Shuffle) -> String {
    format!("tilerace.attempts.{}.{}.1", size.side(), shuffle.key())
}

/// The attempts at one kind of board, oldest first.
pub fn load(size: Size, shuffle: Shuffle) -> Vec<Attempt> {
    let lines = storage::read(&key(size, shuffle)).unwrap_or_default();
    lines.lines().filter_map(|line| json::read(line.as_bytes()).ok()).collect()
}

/// Adds an attempt. Two tabs can hold one game, and only the first to end it counts.
pub fn add(size: Size, shuffle: Shuffle, attempt: Attempt) {
    let lines = storage::read(&key(size, shuffle)).unwrap_or_default();
    let seed = attempt.seed.to_string();
    if lines.lines().rev().take(RECENT).any(|line| line.contains(&seed)) {
        return;
    }
    let line = json::write(&attempt).expect("an attempt is plain data");
    storage::write(&key(size, shuffle), lines + &line + "\n");
}
