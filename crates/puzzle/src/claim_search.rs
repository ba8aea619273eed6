use crate::{
    Board, Claim, Dealt, Effort, ParSearch,
    solver::{Search, Tables},
};

/// A search for whichever claim a board can have: Fewest if there are tables for it, or else Par.
pub enum ClaimSearch {
    /// A proof is under way.
    Fewest(Box<Search>),
    /// A beam search is under way.
    Par(Box<ParSearch>),
}

impl ClaimSearch {
    /// Starts a search, which does nothing until [`run`](Self::run) is called. `effort` matters only without
    /// tables.
    ///
    /// # Panics
    /// If the tables are not of the board's size.
    pub fn new(board: Board, tables: Option<&Tables>, effort: Effort) -> Self {
        match tables {
            Some(tables) => Self::Fewest(Box::new(tables.search(board))),
            None => Self::Par(Box::new(ParSearch::new(board, effort))),
        }
    }

    /// Starts as [`new`](Self::new) does. Prefer it when the seed is known: a Par is then never longer than
    /// the dealer's walk reversed.
    pub fn dealt(dealt: Dealt, tables: Option<&Tables>, effort: Effort) -> Self {
        match tables {
            Some(_) => Self::new(dealt.board(), tables, effort),
            None => Self::Par(Box::new(ParSearch::dealt(dealt, effort))),
        }
    }

    /// Looks at about `positions` more, and gives the claim if that ends the search. Call it again for as
    /// long as it gives `None`.
    pub fn run(&mut self, positions: u64) -> Option<Claim> {
        match self {
            Self::Fewest(search) => search.run(positions).map(Claim::Fewest),
            Self::Par(search) => search.run(positions).map(Claim::Par),
        }
    }
}
