//! The solver's tables that are in memory.

use std::sync::OnceLock;

use puzzle::{Size, solver::Tables};

use crate::memory::{self, MIB};

/// The large tables take 102 MiB, and their build 72 more. The rest is kept for all else that the process does.
const LARGE_BYTES: usize = 224 * MIB;

/// The solver's tables. The small ones are built by the first thread that needs them.
#[derive(Default)]
pub struct SolverTables {
    small: [OnceLock<Option<Tables>>; Size::ALL.len()],
    /// This holds `None` if there was no memory for them.
    large: OnceLock<Option<Tables>>,
}

impl SolverTables {
    /// Gives the best that are to be had now, at the sizes that have a Fewest.
    pub fn for_size(&self, size: Size) -> Option<&Tables> {
        let small = || size.pick(self.small.each_ref()).get_or_init(|| Tables::small(size)).as_ref();
        self.large.get().and_then(Option::as_ref).filter(|large| large.size() == size).or_else(small)
    }

    /// Gets the large tables, or waits for the thread that is getting them. If there is no memory for them,
    /// the small ones go on doing the work.
    pub fn load_large(&self, get: impl FnOnce() -> Tables) {
        self.large.get_or_init(|| {
            if let Err(shortage) = memory::check_beside_heap("a build of the large tables", LARGE_BYTES) {
                tracing::warn!("{shortage}: the small tables serve, which are slower");
                return None;
            }
            Some(get())
        });
    }
}
