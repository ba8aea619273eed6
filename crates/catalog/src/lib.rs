//! The game's words. They are written in [Fluent](https://projectfluent.org), and checked and compiled
//! as the app is built, so that the app carries no parser and no table of plural rules.
//!
//! ```
//! use catalog::{Source, Value};
//!
//! let english = Source::parse("wins = { $wins ->\n [one] One win\n *[other] { $wins } wins\n}")?;
//! let catalog = english.compile(&english)?;
//! let plural_form = |number| if number == 1 { "one" } else { "other" }.into();
//! assert_eq!(catalog.format(0, &[Value::Number(3)], plural_form), "3 wins");
//! # Ok::<(), String>(())
//! ```

#![warn(missing_docs)]

mod compiled;
mod made_up;
mod source;

pub use compiled::{Catalog, Value};
pub use made_up::{MADE_UP_LANGUAGE, made_up};
pub use source::Source;
