//! A crowd that plays real races through the real protocol, and checks every result.
//! It runs on one thread, inside a [`tokio::task::LocalSet`].

mod check;
mod cluster;
mod crowd;
mod hand;
mod player;
mod seat;
mod table;
mod tally;

pub use cluster::Cluster;
pub use crowd::{Crowd, Plan};
pub use hand::MOVE_MS;
pub use player::open_socket;
pub use tally::Tally;
