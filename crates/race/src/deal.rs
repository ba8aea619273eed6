use puzzle::{Board, Claim, Seed, Shuffle, Size};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A board that is ready to be raced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The position that every seat starts from.
    pub board: Board,
    /// How it was shuffled. A race takes a deal only if this and the size match its settings.
    pub shuffle: Shuffle,
    /// A board that was not dealt by us has none.
    pub seed: Option<Seed>,
    /// Its Fewest or Par, which is found before the race so that the result need not wait.
    pub claim: Claim,
}

impl Deal {
    /// The hash for the lobby to show, or `None` for a board with no seed.
    pub fn commitment(&self) -> Option<String> {
        self.seed.map(|seed| commitment(seed, self.board.size(), self.shuffle))
    }
}

/// The hash that a lobby shows, so that the board cannot be changed unseen. Its prefix is not the
/// dealer's, or the hash would be the key that deals the board.
pub fn commitment(seed: Seed, size: Size, shuffle: Shuffle) -> String {
    let text = format!("tilerace commitment 1 {seed} {} {}", size.side(), shuffle.key());
    format!("{:x}", Sha256::digest(text))
}
