//! The speedsolving community's notation: written one way, and read as people paste it.

mod board;
mod reader;
mod route;

pub use reader::{BoardReader, ReadBoard};
pub use route::RouteError;

/// White space, and the invisible marks that come along with pasted text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}')
}
