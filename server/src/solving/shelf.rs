use std::sync::OnceLock;

use puzzle::{
    Board, Size,
    solver::{Search, Tables},
};

/// The solver's tables, each built by the first thread that needs it.
#[derive(Default)]
pub struct Shelf {
    small: [OnceLock<Option<Tables>>; Size::ALL.len()],
}

impl Shelf {
    /// A search for the board's Fewest, at the sizes that have one.
    pub fn search(&self, board: Board) -> Option<Search> {
        let tables = board.size().pick(self.small.each_ref()).get_or_init(|| Tables::small(board.size()));
        tables.as_ref().map(|tables| tables.search(board))
    }
}
