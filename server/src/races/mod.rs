//! The races that this server holds in memory.
//!
//! One task owns each race (`owner`). The [`Registry`] finds that task, or loads the race and starts one, and
//! requests reach it through a `handle`. In a cluster the owner may be on another node, and a proxy then stands in
//! for it here (`remote`).

mod backlog;
mod capacity;
mod feed;
mod handle;
mod index;
mod loading;
mod maker;
mod owner;
mod registry;
mod remote;
mod sockets;

pub use self::{
    feed::{Outlet, Source, Version},
    handle::{Deed, Presence, Subscription},
    maker::RaceMaker,
    registry::Registry,
};
