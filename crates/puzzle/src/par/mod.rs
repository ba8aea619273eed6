//! Par: a short route for a board that is too large to prove.

mod beam;
mod score;
mod weights;

use std::{fmt, str::FromStr};

use self::beam::{Beam, Found};
use crate::{Board, Dealt, Par, Route, Size, dealer, method};

/// A beam that has come no nearer for this many moves has lost its way.
const PATIENCE: usize = 60;

/// How much work goes into a Par. One board at one effort gives one route, on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(u16);

/// The effort is not a whole number from [`Effort::LEAST`] to [`Effort::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the effort must be a whole number from 1 to {}", Effort::MOST)]
pub struct EffortError;

impl Effort {
    /// The narrowest search, which is the quickest and gives the longest routes.
    pub const LEAST: Self = Self(1);
    /// A quick search, which takes a fraction of a second on a phone. The browser uses [`Self::STANDARD`].
    pub const BROWSER: Self = Self(10);
    /// What a Par gets in the game, on the server and in the browser alike, so that a board has only one.
    pub const STANDARD: Self = Self(60);
    /// The widest search. Time and memory grow in step with the effort.
    pub const MOST: Self = Self(2_000);

    /// Takes an effort from 1 to [`Effort::MOST`].
    pub const fn new(effort: u16) -> Result<Self, EffortError> {
        if Self::LEAST.0 <= effort && effort <= Self::MOST.0 { Ok(Self(effort)) } else { Err(EffortError) }
    }

    /// About the most memory that one search at this effort holds, at any size.
    pub const fn bytes(self) -> usize {
        self.0 as usize * (512 << 10)
    }

    /// Routes at 6×6 are about twice as long, so half the width is about the same work.
    fn width(self, size: Size) -> usize {
        usize::from(self.0) * if size == Size::SIX { 500 } else { 1_000 }
    }
}

impl FromStr for Effort {
    type Err = EffortError;

    fn from_str(text: &str) -> Result<Self, EffortError> {
        Self::new(text.trim().parse().map_err(|_| EffortError)?)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A search for Par, which runs in slices and always ends with a route.
///
/// ```
/// use puzzle::{Dealt, Effort, ParSearch, Seed, Shuffle, Size};
///
/// let dealt = Dealt { seed: Seed(7), size: Size::FIVE, shuffle: Shuffle::Quick };
/// let search = ParSearch::dealt(dealt, Effort::LEAST);
/// assert!(search.finish().moves() <= 80);
/// ```
pub struct ParSearch {
    board: Board,
    beam: Beam,
    nearest: Found,
    known: Option<Route>,
}

impl ParSearch {
    /// Starts a search, which does nothing until [`run`](Self::run) or [`finish`](Self::finish) is called.
    pub fn new(board: Board, effort: Effort) -> Self {
        Self::with_width(board, effort.width(board.size()))
    }

    /// Starts a search of a dealt board, whose Par is then never longer than the dealer's walk reversed.
    pub fn dealt(Dealt { seed, size, shuffle }: Dealt, effort: Effort) -> Self {
        let (board, walk) = dealer::walk(seed, size, shuffle);
        Self { known: Some(walk.reversed()), ..Self::new(board, effort) }
    }

    fn with_width(board: Board, width: usize) -> Self {
        let beam = Beam::new(board, width);
        Self { board, nearest: beam.best.expect("a beam starts with the board"), beam, known: None }
    }

    /// Looks at about `positions` more, and gives the Par if that ends the search. Call it again for as long
    /// as it gives `None`.
    pub fn run(&mut self, positions: u64) -> Option<Par> {
        let mut looked_at = 0;
        while let Some(best) = self.beam.best {
            if best.score < self.nearest.score {
                self.nearest = best;
            }
            if best.score == 0 || best.depth > self.nearest.depth + PATIENCE {
                break;
            }
            if looked_at >= positions {
                return None;
            }
            looked_at += self.beam.len() as u64;
            self.beam.advance();
        }
        let mut route = self.beam.route_to(self.nearest);
        let reached = self.board.after(&route).expect("the beam makes only legal moves");
        for direction in method::route(reached).iter() {
            route.push(direction);
        }
        Some(Par::replayed(
            self.board,
            self.known.clone().filter(|known| known.len() < route.len()).unwrap_or(route),
        ))
    }

    /// Searches to the end. It blocks until then, so a thread with other work should use [`run`](Self::run).
    pub fn finish(mut self) -> Par {
        self.run(u64::MAX).expect("the search always ends")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, Shuffle};

    #[test]
    fn a_beam_too_narrow_to_finish_still_ends_with_a_route() {
        for (seed, size) in (0..40).zip(Size::ALL.into_iter().cycle()) {
            let board = crate::deal(Seed(seed), size, Shuffle::Full);
            let mut search = ParSearch::with_width(board, 1);
            let route = search.run(u64::MAX).unwrap().route().to_string();
            assert!(size < Size::SIX || search.nearest.score > 0, "the beam was meant to fail");
            assert!(oracle::solves(board.tiles(), &route).is_some(), "{board}");
        }
    }

    #[test]
    fn a_quick_shuffles_par_is_never_longer_than_its_walk() {
        for seed in (0..10).map(Seed) {
            let (board, walk) = dealer::walk(seed, Size::SIX, Shuffle::Quick);
            let mut search =
                ParSearch::dealt(Dealt { seed, size: Size::SIX, shuffle: Shuffle::Quick }, Effort::LEAST);
            search.beam = Beam::new(board, 1);
            assert!(search.finish().moves() <= walk.len());
        }
    }
}
