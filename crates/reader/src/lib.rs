//! Boards and routes as people bring them. `Board`'s own `FromStr` also decodes records and frames, so it is
//! strict. This reader takes all that it does, and more, in four steps:
//!
//! 1. `words` cuts a line into words, and notes where each stands.
//! 2. `line` says whether a line is a title, a row, or a whole board, route or link.
//! 3. `rows` gathers rows until they make a board, and `batch` deals with what stands between boards.
//! 4. `tiles` turns words into tiles. A guess at a layout counts only if it gives every tile exactly once.
//!
//! ```
//! let found = reader::read_board("Round 3\n1,2,3\n4,,6\n7,5,8", reader::Options::default())?;
//! assert_eq!(found.board.to_string(), "1 2 3/4 0 6/7 5 8");
//! # Ok::<(), reader::ReadError>(())
//! ```

#![warn(missing_docs)]

mod ahead;
mod batch;
mod error;
mod found;
mod gap;
mod goal;
mod line;
mod moves;
mod rows;
pub mod slidysim;
mod tiles;
mod words;

pub use batch::{Entry, Reader, read_board, read_boards};
pub use error::ReadError;
pub use found::{Found, Options, Source};
pub use goal::{Goal, opposite};
pub use moves::{read_route, undo};
