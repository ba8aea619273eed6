//! The races that this server holds, each owned by one task.

mod clock;
mod owner;
mod registry;

pub use clock::now;
pub use owner::Connection;
pub use registry::Registry;
