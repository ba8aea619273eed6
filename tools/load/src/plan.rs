//! What a crowd is to do.

use std::time::Duration;

/// A version of the socket.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// Whole views, which is all that release 0.1.0 speaks
    #[value(name = "1")]
    Views,
    /// Changes to a scene
    #[value(name = "2")]
    Scenes,
}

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
    /// The seats speak this version of the socket, and call the server functions that go with it.
    pub protocol: Protocol,
    /// The tables start one by one over this long, so that their races do not all end together.
    pub ramp: Duration,
}
