//! The one list of the game's pages and their paths. The app shows a [`Page`], the server answers for
//! a [`Section`], and both write links with `Display`.
//!
//! Links are shared and kept, so a path that has once been read must always be read.
//!
//! ```
//! use routes::Page;
//!
//! // A chat has changed the case, and taken in the full stop.
//! let page: Page = "/Daily/3.".parse().unwrap();
//! assert_eq!(page, Page::Daily(puzzle::Size::THREE));
//! assert_eq!(page.to_string(), "/daily/3");
//! ```

#![warn(missing_docs)]

mod page;
mod read;
mod section;
mod write;

pub use page::{Page, Subject};
pub use read::LinkError;
pub use section::Section;
