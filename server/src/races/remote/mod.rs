//! A race that one node of a cluster owns, and whose players are on another.
//!
//! On the players' node a `proxy` is the race's task. It speaks `wire` over a link to the owner's node, which is
//! `serving` it.

mod proxy;
mod serving;
mod wire;

pub use self::{proxy::run_proxy, serving::serve_proxies};
