//! Reads and writes JSON. In a browser it uses the browser's own, since `serde_json` compiles a parser into the
//! reader of every type, and a first visit would have to download them all.
//!
//! There, a whole number must be within 2^53, and a map's keys must be text.
//!
//! ```
//! assert_eq!(json::read::<Vec<Option<u8>>>(b"[1, null]")?, [Some(1), None]);
//! assert_eq!(json::write(&[Some(1), None])?, "[1,null]");
//! # Ok::<(), json::Error>(())
//! ```

#![warn(missing_docs)]

#[cfg(target_arch = "wasm32")]
mod browser;

#[cfg(target_arch = "wasm32")]
pub use browser::{Error, read, write};
#[cfg(not(target_arch = "wasm32"))]
pub use serde_json::{Error, from_slice as read, to_string as write};
