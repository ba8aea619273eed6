//! The attempts that count, a line of JSON each. Adding one rewrites no other, so a line that this
//! release cannot read is still kept.

use puzzle::{Shuffle, Size};
use race::solo::Attempt;

use crate::platform::storage;

fn key(size: Size, shuffle: Shuffle) -> String {
    format!("tilerace.attempts.{}.{shuffle}.1", size.side())
}

pub fn load(size: Size, shuffle: Shuffle) -> Vec<Attempt> {
    let lines = storage::read(&key(size, shuffle)).unwrap_or_default();
    lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub fn add(size: Size, shuffle: Shuffle, attempt: Attempt) {
    let lines = storage::read(&key(size, shuffle)).unwrap_or_default();
    // Two tabs can hold one game, and only the first to end it counts.
    let is_counted = lines.lines().rev().take(100).any(|line| line.contains(&attempt.seed.to_string()));
    if let (false, Ok(line)) = (is_counted, serde_json::to_string(&attempt)) {
        storage::write(&key(size, shuffle), lines + &line + "\n");
    }
}
