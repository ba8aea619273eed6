use std::path::PathBuf;

use puzzle::Size;

use crate::solving::{Cache, SolverTables};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum TableSize {
    /// 3 MiB, built at once
    Small,
    /// 102 MiB and many times as fast, built once and then kept on disk
    Large,
}

#[derive(clap::Args)]
pub struct TableArgs {
    /// Which tables prove 4×4 boards
    #[arg(long, env = "TILERACE_TABLES", default_value = "large", value_name = "SIZE")]
    tables: TableSize,
    /// Where the large tables are kept [default: tilerace in the user's cache]
    #[arg(long, env = "TILERACE_CACHE_DIR", value_name = "DIR")]
    cache_dir: Option<PathBuf>,
}

impl TableArgs {
    /// Gives the large tables only if they are on disk, since a few proofs would not repay building them.
    pub fn without_building(self, size: Size) -> SolverTables {
        let all_tables = SolverTables::default();
        if let Some(cache) = self.cache().filter(|cache| size == Size::FOUR && cache.has_file()) {
            all_tables.load_large(|| cache.load_or_build());
        }
        all_tables
    }

    /// Says where to get the large tables, if they are wanted.
    pub fn cache(self) -> Option<Cache> {
        (self.tables == TableSize::Large).then(|| Cache::new(self.cache_dir))
    }
}
