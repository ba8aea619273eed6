//! A crowd that plays real races through the real protocol, and checks every result.
//! It runs on one thread, inside a [`tokio::task::LocalSet`].

#![warn(missing_docs)]

mod check;
mod cluster;
mod crowd;
mod hall;
mod hand;
mod notes;
mod plan;
mod player;
mod seat;
mod series;
mod shared;
mod table;
mod tally;

pub use cluster::Cluster;
pub use crowd::Crowd;
pub use hall::{Hall, Round};
pub use hand::MOVE_MS;
pub use plan::{Plan, Protocol};
pub use player::open_socket;
pub use tally::Tally;
