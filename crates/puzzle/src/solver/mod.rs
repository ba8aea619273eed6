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
mod grid;
mod pattern;
mod search;
mod tables;

pub use search::Search;
pub use tables::Tables;
