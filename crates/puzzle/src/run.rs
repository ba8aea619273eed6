use crate::Direction;

/// The tiles that one tap slides together. It costs a move a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The way that the tiles go.
    pub direction: Direction,
    /// How many tiles slide, which is how many moves it counts as.
    pub tiles: usize,
}

impl From<Direction> for Run {
    fn from(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }
}
