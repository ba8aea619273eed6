//! The solver's tables that are in memory.

use std::sync::OnceLock;

use puzzle::{Size, solver::Tables};

/// The solver's tables. The small ones are built by the first thread that needs them.
#[derive(Default)]
pub struct SolverTables {
    small: [OnceLock<Option<Tables>>; Size::ALL.len()],
    large: OnceLock<Tables>,
}

impl SolverTables {
    /// Gives the best that are to be had now, at the sizes that have a Fewest.
    pub fn for_size(&self, size: Size) -> Option<&Tables> {
        let small = || size.pick(self.small.each_ref()).get_or_init(|| Tables::small(size)).as_ref();
        self.large.get().filter(|large| large.size() == size).or_else(small)
    }

    /// Gets the large tables, or waits for the thread that is getting them.
    pub fn load_large(&self, get: impl FnOnce() -> Tables) {
        self.large.get_or_init(get);
    }
}
