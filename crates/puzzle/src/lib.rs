//! The sliding puzzle: boards, routes, their notation, the dealer, the solvers and the coach.
//!
//! Nothing here reads a clock or does I/O, so the browser and the server run the same code.
//!
//! ```
//! use puzzle::{Board, Route};
//!
//! let board: Board = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12".parse()?;
//! let route: Route = "R2ULDLULU2R3D3L3UR2U2L2".parse()?;
//! assert!(board.after(&route)?.is_done());
//! assert_eq!(route.len(), 26);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod bound;
mod claim;
mod claim_search;
pub mod coach;
mod dealer;
mod direction;
mod distance;
pub mod method;
mod notation;
mod par;
pub mod review;
mod route;
mod run;
mod seed;
mod settled;
mod size;
pub mod solver;
mod text;

pub use board::{Board, BoardError, IllegalMove};
pub use claim::{Claim, Fewest, Par};
pub use claim_search::ClaimSearch;
pub use dealer::{DEALER_VERSION, Dealt, Shuffle, deal};
pub use direction::Direction;
pub use distance::Distance;
pub use notation::{BoardReader, ReadBoard, RouteError};
pub use par::{Effort, EffortError, ParSearch};
pub use route::Route;
pub use run::Run;
pub use seed::{Seed, SeedError};
pub use size::{Size, SizeError};

#[doc(hidden)]
pub use serde;
