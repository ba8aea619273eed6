//! A player's journal, with no I/O and no clock.
//!
//! Each game or race is an [`Entry`] under an id, which is the same on every device that has it. Nothing is ever taken
//! out, and [`Entry::merge`] gives one result in any order, so two journals can always be made one. An [`Index`] holds
//! every entry's [`Summary`], from which all statistics are derived. A game that is still being played is an
//! [`OpenGame`].
//!
//! ```
//! use journal::{EntryId, Index, OpenGame};
//!
//! let mut game = OpenGame::linked(EntryId::from_random(7), "1 2 3/4 5 6/0 7 8".parse().unwrap(), None);
//! assert_eq!(game.slide(game.position().tap(7).unwrap(), 5_000), None);
//! let entry = game.slide(game.position().tap(8).unwrap(), 5_250).unwrap();
//!
//! let mut index = Index::default();
//! index.extend([entry.summary, entry.summary]);
//! assert_eq!((index.all().len(), index.all()[0].time_ms), (1, Some(250)));
//! ```

#![warn(missing_docs)]

mod entry;
pub mod files;
mod index;
mod ledger;
mod open_game;
mod raced;
mod stored;
mod summary;

pub use entry::{Entry, EntryFault};
pub use index::Index;
pub use ledger::{Ledger, Line};
pub use open_game::OpenGame;
pub use summary::{Detail, EntryId, Kind, Mode, Placing, SessionId, Strike, Summary};
