//! What a crowd is to do.

use std::time::Duration;

/// The size and the pace of a crowd.
#[derive(Clone)]
pub struct Plan {
    /// The server is at this address, such as `http://127.0.0.1:8080`.
    pub url: String,
    /// This many tables play at once.
    pub tables: usize,
    /// Each table has this many seats.
    pub table_seats: usize,
    /// A seat moves once in this many milliseconds.
    pub move_ms: u32,
    /// The tables start one by one over this long, so that their races do not all end together.
    pub ramp: Duration,
}
