//! The Tilerace server and command line.

pub mod cli;
mod http;
mod races;
mod random;
mod server;
mod solving;

pub use http::PublicUrl;
pub use server::{Config, Server};
pub use solving::Cache;
