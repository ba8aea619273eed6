//! What one client may ask of the server. Each limit is a flag of `serve`.

mod gate;
mod lag;
mod storage;
mod tally;

use std::num::NonZeroU32;

use clap::value_parser;
use race::Terms;

pub use self::{
    gate::{Address, Gate},
    storage::DEFAULT_STORAGE_KIB,
    tally::Permit,
};

/// What one client may ask of the server.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The size of a socket's message
    #[arg(long, env = "TILERACE_MAX_MESSAGE_BYTES", default_value_t = 64 << 10, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(8 << 10..))]
    pub max_message_bytes: u32,
    /// The size of a request's body
    #[arg(long, env = "TILERACE_MAX_BODY_BYTES", default_value_t = 1 << 20, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(8 << 10..))]
    pub max_body_bytes: u32,
    /// Moves a seat
    #[arg(long, env = "TILERACE_MAX_MOVES", value_name = "N")]
    #[arg(default_value_t = Terms::default().most_moves as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=puzzle::Route::MOST_MOVES as i64))]
    pub max_moves: u32,
    /// Characters in a name
    #[arg(long, env = "TILERACE_MAX_NAME_CHARS", value_name = "N")]
    #[arg(default_value_t = Terms::default().most_name_chars as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..=race::Name::MOST_CHARS as i64))]
    pub max_name_chars: u32,
    /// The copy of one player's journal
    #[arg(long, env = "TILERACE_MAX_JOURNAL_KIB", default_value_t = 32 << 10, value_name = "N")]
    pub max_journal_kib: u32,
    /// Watchers a race
    #[arg(long, env = "TILERACE_MAX_WATCHERS", value_name = "N")]
    #[arg(default_value_t = Terms::default().most_watchers as u32)]
    pub max_watchers: u32,
    /// Messages a second on one socket; five seconds' worth may come at once
    #[arg(long, env = "TILERACE_MAX_MESSAGE_RATE", default_value = "100", value_name = "N")]
    pub max_message_rate: NonZeroU32,
    /// Calls and new sockets a second from one address; five seconds' worth may come at once
    #[arg(long, env = "TILERACE_MAX_REQUEST_RATE", default_value = "3000", value_name = "N")]
    pub max_request_rate: NonZeroU32,
    /// Short codes, carry codes, recovery links, new ghosts and deletions that one address may try in an hour
    #[arg(long, env = "TILERACE_MAX_CODE_TRIES", default_value = "1800", value_name = "N")]
    pub max_code_tries: NonZeroU32,
    /// Open sockets in all, from which new tables are refused
    #[arg(long, env = "TILERACE_MAX_SOCKETS", default_value_t = 100_000, value_name = "N")]
    pub max_sockets: usize,
    /// How far the server may lag before new races are refused, rematches too
    #[arg(long, env = "TILERACE_MAX_LAG_MS", default_value_t = 50, value_name = "MS")]
    pub max_lag_ms: u32,
    /// Races in memory
    #[arg(long, env = "TILERACE_MAX_RACES", default_value_t = 50_000, value_name = "N")]
    pub max_races: usize,
    /// Races that one player has made, and that have neither ended nor left memory
    #[arg(long, env = "TILERACE_MAX_PLAYER_RACES", default_value_t = 50, value_name = "N")]
    pub max_player_races: usize,
    /// The same, for one address
    #[arg(long, env = "TILERACE_MAX_ADDRESS_RACES", default_value_t = 2_000, value_name = "N")]
    pub max_address_races: usize,
    /// Sockets that one player has open
    #[arg(long, env = "TILERACE_MAX_PLAYER_SOCKETS", default_value_t = 20, value_name = "N")]
    pub max_player_sockets: usize,
    /// The same, for one address
    #[arg(long, env = "TILERACE_MAX_ADDRESS_SOCKETS", default_value_t = 3_000, value_name = "N")]
    pub max_address_sockets: usize,
    /// Other connections that one address has open; a browser opens up to six
    #[arg(long, env = "TILERACE_MAX_ADDRESS_CONNECTIONS", default_value_t = 10_000, value_name = "N")]
    pub max_address_connections: usize,
    /// Races that may be waiting for the solver before a new board is refused
    #[arg(long, env = "TILERACE_MAX_SOLVER_JOBS", default_value_t = 1_000, value_name = "N")]
    pub max_solver_jobs: usize,
    /// How long a client may go without reading its socket
    #[arg(long, env = "TILERACE_SOCKET_PATIENCE_MS", default_value_t = 15_000, value_name = "MS")]
    #[arg(value_parser = value_parser!(u32).range(300..))]
    pub socket_patience_ms: u32,
    /// How long a lobby that nobody has open stays in memory
    #[arg(long, env = "TILERACE_IDLE_MS", default_value_t = 600_000, value_name = "MS")]
    #[arg(value_parser = value_parser!(u32).range(100..))]
    pub idle_ms: u32,
}

impl Limits {
    /// Puts into `terms` the limits that a race enforces itself.
    pub fn within(&self, terms: Terms) -> Terms {
        Terms {
            most_moves: self.max_moves as usize,
            most_name_chars: self.max_name_chars as usize,
            most_watchers: self.max_watchers as usize,
            ..terms
        }
    }
}
