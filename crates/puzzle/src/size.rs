use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The side of a board: 3 to 6 squares.
///
/// ```
/// let size: puzzle::Size = "5x5".parse().unwrap();
/// assert_eq!((size.side(), size.squares()), (5, 25));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

/// The number or text names none of [`Size::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size must be 3, 4, 5 or 6")]
pub struct SizeError;

impl Size {
    /// The 8-puzzle.
    pub const THREE: Self = Self(3);
    /// The 15-puzzle, which is the default.
    pub const FOUR: Self = Self(4);
    /// The 24-puzzle.
    pub const FIVE: Self = Self(5);
    /// The 35-puzzle.
    pub const SIX: Self = Self(6);
    /// Every size, smallest first, which is the order that [`pick`](Self::pick) expects.
    pub const ALL: [Self; 4] = [Self::THREE, Self::FOUR, Self::FIVE, Self::SIX];

    /// How many squares a row has.
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// How many squares the board has, the gap's included.
    pub const fn squares(self) -> usize {
        self.side() * self.side()
    }

    /// Whether a shortest route can be proven at this size.
    pub const fn has_fewest(self) -> bool {
        self.0 <= 4
    }

    /// This size's entry in a list of four, one for each size.
    pub const fn pick<T: Copy>(self, by_size: [T; 4]) -> T {
        by_size[self.side() - 3]
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::FOUR
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(side: u8) -> Result<Self, SizeError> {
        if (3..=6).contains(&side) { Ok(Self(side)) } else { Err(SizeError) }
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> u8 {
        size.0
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (side, other) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match side.trim().parse::<u8>() {
            Ok(parsed) if side.trim() == other.trim() => parsed.try_into(),
            _ => Err(SizeError),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
