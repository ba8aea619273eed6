use std::sync::Arc;

use super::{
    Search,
    automaton::Automaton,
    build,
    grid::Grid,
    pattern::{Pattern, factorial},
};
use crate::{Board, Size};

/// Tiles, split so that every move counts in exactly one pattern.
type Partition = &'static [&'static [u8]];

const THREE: Partition = &[&[1, 2, 3, 6], &[4, 5, 7, 8]];
const FOUR_SMALL: Partition = &[&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

/// The longest stretch of moves that is checked for being needless.
const PRUNING_DEPTH: u8 = 10;

/// All that a search looks up, for one size. A clone shares the memory.
#[derive(Clone)]
pub struct Tables(pub(super) Arc<Inner>);

pub(super) struct Inner {
    pub grid: Grid,
    pub automaton: Automaton,
    pub patterns: Vec<Pattern>,
    pub words: Vec<u64>,
}

impl Tables {
    /// Tables that build in a moment. There are none for a size that has no Fewest.
    pub fn small(size: Size) -> Option<Self> {
        let partition = size.pick([Some(THREE), Some(FOUR_SMALL), None, None])?;
        Some(Self(Arc::new(Inner::empty(size, partition).built(&mut |_| ()))))
    }

    pub fn size(&self) -> Size {
        self.0.grid.size
    }

    /// Starts a search for a shortest route.
    ///
    /// # Panics
    /// If the board is not of the tables' size.
    pub fn search(&self, board: Board) -> Search {
        assert_eq!(board.size(), self.size(), "tables serve one size");
        Search::new(self.clone(), board)
    }
}

impl Inner {
    fn empty(size: Size, partition: Partition) -> Self {
        let grid = Grid::new(size);
        let (mut patterns, mut words) = (Vec::new(), 0);
        for tiles in partition {
            let pattern = Pattern::new(&grid, tiles, words);
            words = pattern.words().end;
            patterns.push(pattern);
        }
        Self { automaton: Automaton::new(&grid, PRUNING_DEPTH), grid, patterns, words: vec![0; words] }
    }

    fn built(mut self, progress: &mut dyn FnMut(f32)) -> Self {
        let entries: usize =
            self.patterns.iter().map(|pattern| pattern.zones.len() * factorial(pattern.tiles())).sum();
        let mut closed = 0;
        for pattern in &self.patterns {
            build::fill(&self.grid, pattern, &mut self.words[pattern.words()], &mut |more| {
                closed += more;
                progress(closed as f32 / entries as f32);
            });
        }
        self
    }
}
