use std::cmp::Ordering;

use crate::{Direction, Route, Run, Size};

const MOST_SQUARES: usize = Size::SIX.squares();

/// A position that can be solved. Squares count from 0 in reading order, and tile 0 is the gap.
///
/// ```
/// use puzzle::{Board, Direction, Size};
///
/// let mut board = Board::done(Size::THREE);
/// board.slide(Direction::Right)?;
/// assert_eq!(board.to_string(), "1 2 3/4 5 6/7 0 8");
/// assert!(board.slide(Direction::Up).is_err());
/// # Ok::<(), puzzle::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: [u8; MOST_SQUARES],
    size: Size,
    gap: u8,
}

/// The gap is at an edge, so there is no tile on that side to slide into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tile can move that way")]
pub struct IllegalMove;

/// Why a text or a list of tiles is no board. Each variant holds all the values that its sentence uses.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum BoardError {
    /// The count of squares, which is given, fits no size.
    #[error("a board has 9, 16, 25 or 36 squares, and this has {0}")]
    Squares(usize),
    /// The rows are uneven.
    #[error("row {row} has {found} squares, but a board of {rows} rows needs {rows} in each")]
    Row {
        /// The first row of the wrong length, counted from 1.
        row: usize,
        /// How many squares that row has.
        found: usize,
        /// How many rows there are, which is how long each should be.
        rows: usize,
    },
    /// The rows are all of one length, but do not make a square.
    #[error("a board with rows of {width} needs {width} of them, and this has {rows}")]
    Rows {
        /// How many squares each row has.
        width: usize,
        /// How many rows there are.
        rows: usize,
    },
    /// Both 0 and this highest number appear, and either alone would have been read as the gap.
    #[error("both 0 and {0} could be the gap: use only one of them")]
    TwoKindsOfGap(usize),
    /// This word, cut to its first 20 characters, is neither a number up to 255 nor a sign for the gap.
    #[error("“{0}” is not a tile number")]
    NotATile(String),
    /// A number is too high for the board.
    #[error("a {size} board has no tile {tile}")]
    NoSuchTile {
        /// The number that was given.
        tile: u8,
        /// The size that the count of squares implies.
        size: Size,
    },
    /// This tile appears on two squares.
    #[error("tile {0} is there twice")]
    Twice(u8),
    /// The gap appears on two squares.
    #[error("there is more than one gap")]
    Gaps,
    /// The tiles are right, but no route leads from this order to done, as is so for half of all orders.
    #[error("this arrangement cannot be solved")]
    Unsolvable,
}

impl Board {
    /// The finished position: 1, 2, 3, … with the gap last.
    pub fn done(size: Size) -> Self {
        let gap = size.squares() - 1;
        let tiles = std::array::from_fn(|square| if square < gap { square as u8 + 1 } else { 0 });
        Self { tiles, size, gap: gap as u8 }
    }

    /// Reads a board from outside. This is the one place where parity is checked.
    pub fn from_tiles(given: &[u8]) -> Result<Self, BoardError> {
        let size = Size::ALL.into_iter().find(|size| size.squares() == given.len());
        let size = size.ok_or(BoardError::Squares(given.len()))?;
        let mut board = Self { tiles: [0; MOST_SQUARES], size, gap: 0 };
        for (square, &tile) in given.iter().enumerate() {
            if usize::from(tile) >= given.len() {
                return Err(BoardError::NoSuchTile { tile, size });
            }
            if given[..square].contains(&tile) {
                return Err(if tile == 0 { BoardError::Gaps } else { BoardError::Twice(tile) });
            }
            board.tiles[square] = tile;
            if tile == 0 {
                board.gap = square as u8;
            }
        }
        if !board.is_solvable() {
            return Err(BoardError::Unsolvable);
        }
        Ok(board)
    }

    /// Only a vertical move changes the tiles' order: it carries one tile past `side - 1` others.
    fn is_solvable(&self) -> bool {
        let tiles = self.tiles();
        let side = self.size.side();
        let out_of_order: usize = (0..tiles.len())
            .map(|i| tiles[i..].iter().filter(|&&later| 0 < later && later < tiles[i]).count())
            .sum();
        let rows_below_gap = side - 1 - self.gap() / side;
        (out_of_order + rows_below_gap * (side - 1)).is_multiple_of(2)
    }

    /// The board's side, which no move changes.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile on each square.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.squares()]
    }

    /// The square that is uncovered.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// The square that a tile stands on, or `None` if the board has no such tile. Tile 0 finds the gap.
    pub fn square_of(&self, tile: u8) -> Option<usize> {
        self.tiles().iter().position(|&found| found == tile)
    }

    /// Whether every tile is home, with the gap last.
    pub fn is_done(&self) -> bool {
        *self == Self::done(self.size)
    }

    /// Makes one move, or leaves the board as it was if no tile can go that way. Play, replay and dealing all
    /// come through here.
    pub fn slide(&mut self, direction: Direction) -> Result<(), IllegalMove> {
        let from = direction.source(self.gap(), self.size).ok_or(IllegalMove)?;
        self.tiles.swap(self.gap.into(), from);
        self.gap = from as u8;
        Ok(())
    }

    /// The position that `route` leads to.
    pub fn after(mut self, route: &Route) -> Result<Self, IllegalMove> {
        route.iter().try_for_each(|direction| self.slide(direction))?;
        Ok(self)
    }

    /// Whether every move of `route` can be made, and the board is then done.
    pub fn is_solved_by(self, route: &Route) -> bool {
        self.after(route).is_ok_and(|end| end.is_done())
    }

    /// This position, then the one after each move of `route`, as far as the moves can be made.
    pub fn along(self, route: &Route) -> impl Iterator<Item = Self> {
        let later = route.iter().scan(self, |board, direction| board.slide(direction).ok().map(|()| *board));
        [self].into_iter().chain(later)
    }

    /// What a tap on `square` slides, if anything.
    pub fn tap(&self, square: usize) -> Option<Run> {
        let side = self.size.side();
        let gap = self.gap();
        if square >= self.size.squares() {
            return None;
        }
        let rows = (square / side).cmp(&(gap / side));
        let columns = (square % side).cmp(&(gap % side));
        let (direction, stride) = match (rows, columns) {
            (Ordering::Greater, Ordering::Equal) => (Direction::Up, side),
            (Ordering::Less, Ordering::Equal) => (Direction::Down, side),
            (Ordering::Equal, Ordering::Greater) => (Direction::Left, 1),
            (Ordering::Equal, Ordering::Less) => (Direction::Right, 1),
            _ => return None,
        };
        Some(Run { direction, tiles: square.abs_diff(gap) / stride })
    }

    /// The square to tap for a run, if the board has room for it.
    pub fn square_for(&self, run: Run) -> Option<usize> {
        (0..run.tiles).try_fold(self.gap(), |gap, _| run.direction.source(gap, self.size))
    }

    /// What an arrow key slides, if anything. The key names the way that the **gap** goes.
    pub fn arrow(&self, key: Direction) -> Option<Run> {
        let direction = key.opposite();
        direction.source(self.gap(), self.size).map(|_| Run { direction, tiles: 1 })
    }
}
