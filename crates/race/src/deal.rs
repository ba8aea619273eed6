use puzzle::{Board, Claim, Seed, Shuffle, Size};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A board that is ready to be raced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub board: Board,
    pub shuffle: Shuffle,
    /// A board that was not dealt by us has none.
    pub seed: Option<Seed>,
    pub claim: Claim,
}

impl Deal {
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
