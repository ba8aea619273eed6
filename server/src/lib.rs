//! The Tilerace server and command line.
//!
//! A module imports only from those that come after it here:
//!
//! - `cli` reads the command line, and `server` puts a server together from the rest.
//! - `http` answers requests and sockets, and `chores` and `backups` do the work that nobody asks for.
//! - `modes` are the ways to start a race, and `players` is all that is kept on a person.
//! - `races` finds the task that owns a race, and is that task.
//! - `cluster` speaks NATS, `store` speaks SQL, `solving` searches, and `limits` says how much is too much.
//! - `memory` asks the system for room before a large job.
//! - `freezes` notices that the server has stood still, and `clock` tells the time.

#![warn(missing_docs)]

mod backups;
mod chores;
pub mod cli;
mod clock;
mod cluster;
mod freezes;
mod http;
mod limits;
mod memory;
mod modes;
mod players;
mod races;
mod random;
mod ratings;
mod server;
mod solving;
pub mod store;

pub use cluster::NatsUrl;
pub use http::{PublicUrl, Trust};
pub use limits::Limits;
pub use server::{Config, Server};
pub use solving::Cache;
