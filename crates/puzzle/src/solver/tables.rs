use std::sync::Arc;

use super::{
    automaton::Automaton,
    build,
    grid::Grid,
    memory::Words,
    pattern::{Pattern, factorial},
};
use crate::Size;

/// One set of tables.
struct Plan {
    size: Size,
    /// The tiles, split so that every move counts in exactly one pattern.
    patterns: &'static [&'static [u8]],
    /// The longest stretch of moves that is checked for being needless.
    pruning_depth: u8,
    /// Fewer than one random board in 10,000 needs more nodes: see `scripts/bench tail`.
    budget: u64,
}

const THREE: Plan =
    Plan { size: Size::THREE, patterns: &[&[1, 2, 3, 6], &[4, 5, 7, 8]], pruning_depth: 2, budget: u64::MAX };
const SMALL: Plan = Plan {
    size: Size::FOUR,
    patterns: &[&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]],
    pruning_depth: 12,
    budget: 50_000_000,
};
const LARGE: Plan = Plan {
    size: Size::FOUR,
    patterns: &[&[1, 2, 3, 4, 5, 6, 7, 8], &[9, 10, 11, 12, 13, 14, 15]],
    pruning_depth: 12,
    budget: 5_000_000,
};

/// All that a search looks up, for one size. A clone shares the memory.
#[derive(Clone)]
pub struct Tables(pub(super) Arc<TableData>);

/// The memory that the clones of one [`Tables`] share.
pub(super) struct TableData {
    pub grid: Grid,
    pub automaton: Automaton,
    pub patterns: Vec<Pattern>,
    pub words: Words,
    budget: u64,
}

impl Tables {
    /// The XXH3-128 of the large tables' bytes. They come out the same every time, so this one
    /// figure tells a good copy from one that is cut short, corrupt or of another version.
    pub const LARGE_CHECKSUM: u128 = 0xecfd_0973_f660_4cb7_3bc1_153e_e589_ad33;

    /// Tables that build in a moment. There are none for a size that has no Fewest.
    pub fn small(size: Size) -> Option<Self> {
        let plan = [THREE, SMALL].into_iter().find(|plan| plan.size == size)?;
        Some(Self(Arc::new(TableData::empty(&plan).built(&mut |_| ()))))
    }

    /// The 4×4 tables that take seconds to build. `progress` hears the share that is done.
    pub fn large(mut progress: impl FnMut(f32)) -> Self {
        Self(Arc::new(TableData::empty(&LARGE).built(&mut progress)))
    }

    /// The large tables from a copy of their [`bytes`](Self::bytes), if `read` gives a true one.
    pub fn large_from(read: impl FnOnce(&mut [u8]) -> bool) -> Option<Self> {
        let mut data = TableData::empty(&LARGE);
        let is_read = read(bytemuck::cast_slice_mut(&mut data.words));
        Some(Self(Arc::new(data))).filter(|tables| is_read && tables.checksum() == Self::LARGE_CHECKSUM)
    }

    /// The pattern databases as they lie in memory. Keep the large tables' in a file, and read them back with
    /// [`large_from`](Self::large_from).
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0.words)
    }

    /// The XXH3-128 of [`bytes`](Self::bytes). It reads them all on every call.
    pub fn checksum(&self) -> u128 {
        twox_hash::XxHash3_128::oneshot(self.bytes())
    }

    /// How many nodes a search for how far from done may take.
    pub fn budget(&self) -> u64 {
        self.0.budget
    }

    /// The one size of board that these tables can search.
    pub fn size(&self) -> Size {
        self.0.grid.size
    }
}

impl TableData {
    fn empty(plan: &Plan) -> Self {
        let grid = Grid::new(plan.size);
        let (mut patterns, mut words) = (Vec::new(), 0);
        for tiles in plan.patterns {
            let pattern = Pattern::new(&grid, tiles, words);
            words = pattern.words().end;
            patterns.push(pattern);
        }
        let automaton = Automaton::new(&grid, plan.pruning_depth);
        Self { automaton, grid, patterns, words: Words::zeroed(words), budget: plan.budget }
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
