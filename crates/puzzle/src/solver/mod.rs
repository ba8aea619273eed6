//! The optimal solver for 3×3 and 4×4: IDA* over additive pattern databases.
//!
//! ```
//! use puzzle::solver::Tables;
//!
//! let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
//! let tables = Tables::small(puzzle::Size::THREE).unwrap();
//! assert_eq!(tables.search(board).finish().moves(), 31);
//! ```

mod automaton;
mod build;
mod cpu;
mod deepening;
mod grid;
mod memory;
mod node;
mod pattern;
mod search;
mod tables;

pub use search::{Part, Search};
pub use tables::Tables;
