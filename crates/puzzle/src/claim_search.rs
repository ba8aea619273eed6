use crate::{
    Board, Claim, Dealt, Effort, ParSearch,
    solver::{Search, Tables},
};

/// A search for whichever claim a board can have: Fewest if there are tables for it, or else Par.
pub enum ClaimSearch {
    Fewest(Box<Search>),
    Par(Box<ParSearch>),
}

impl ClaimSearch {
    pub fn new(board: Board, tables: Option<&Tables>, effort: Effort) -> Self {
        match tables {
            Some(tables) => Self::Fewest(Box::new(tables.search(board))),
            None => Self::Par(Box::new(ParSearch::new(board, effort))),
        }
    }

    pub fn dealt(dealt: Dealt, tables: Option<&Tables>, effort: Effort) -> Self {
        match tables {
            Some(_) => Self::new(dealt.board(), tables, effort),
            None => Self::Par(Box::new(ParSearch::dealt(dealt, effort))),
        }
    }

    /// Looks at about `positions` more, and gives the claim if that ends the search.
    pub fn run(&mut self, positions: u64) -> Option<Claim> {
        match self {
            Self::Fewest(search) => search.run(positions).map(Claim::Fewest),
            Self::Par(search) => search.run(positions).map(Claim::Par),
        }
    }
}
