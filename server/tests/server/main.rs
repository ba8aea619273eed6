//! The real server, on a loopback port of its own for each test.

mod http;
mod player;
mod racing;
