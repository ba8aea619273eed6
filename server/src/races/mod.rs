//! The races that this server holds, each owned by one task.

mod clock;
mod handle;
mod owner;
mod registry;
mod saver;
mod sweep;

pub use clock::now;
pub use handle::Connection;
pub use registry::Registry;
pub use sweep::{DAY_MS, pulse, sweep};
