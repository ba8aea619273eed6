use crate::{Direction, Run};

/// A list of moves.
///
/// ```
/// let route: puzzle::Route = "r r U".parse().unwrap();
/// assert_eq!(route.to_string(), "R2U");
/// assert_eq!(route.reversed().to_string(), "DL2");
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Route(Vec<Direction>);

impl Route {
    /// The longest route that is read from text.
    pub const MOST_MOVES: usize = 100_000;

    /// How many moves it has. A tap that slides three tiles is three.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has no move, as a done board's solution has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The moves as a slice, first to last.
    pub fn moves(&self) -> &[Direction] {
        &self.0
    }

    /// The moves by value, first to last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + '_ {
        self.0.iter().copied()
    }

    /// Adds a move at the end. A route knows no board, so nothing checks that the move can be made.
    pub fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    /// The taps that would play it.
    pub fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        self.0.chunk_by(|a, b| a == b).map(|run| Run { direction: run[0], tiles: run.len() })
    }

    /// The route that undoes this one.
    pub fn reversed(&self) -> Self {
        self.iter().rev().map(Direction::opposite).collect()
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}
