//! The large tables on disk. Whatever is wrong with the file, the worst outcome is a rebuild.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use indicatif::{ProgressBar, ProgressStyle};
use puzzle::solver::Tables;

use super::huge_pages::with_huge_pages;

/// Where the solver's large tables are kept between runs.
#[derive(Clone, Debug)]
pub struct Cache {
    file: Option<PathBuf>,
}

impl Cache {
    /// Keeps the tables in `folder`, or else in the user's cache.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("tilerace")));
        // They are named for their contents, so that two releases do not overwrite each other's.
        Self {
            file: folder
                .map(|folder| folder.join(format!("tables-{:08x}.bin", Tables::LARGE_CHECKSUM as u32))),
        }
    }

    /// Says whether tables have been kept, without checking that they are whole.
    pub fn has_file(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_file())
    }

    /// Loads the tables, or else builds them as fast as it can and keeps them.
    pub fn load_or_build(&self) -> Tables {
        self.load().unwrap_or_else(|| with_huge_pages(true, || self.build_and_keep()))
    }

    /// Does the same in less memory, for a server, whose peak is during a build. The kernel gives the tables their
    /// huge pages afterwards.
    pub fn load_or_build_sparingly(&self) -> Tables {
        self.load().unwrap_or_else(|| with_huge_pages(false, || self.build_and_keep()))
    }

    fn build_and_keep(&self) -> Tables {
        let tables = build();
        let saved = self.file.as_ref().ok_or(io::Error::other("this user has no cache folder"));
        match saved.and_then(|file| save(&tables, file).map(|()| file)) {
            Ok(file) => tracing::info!("the large tables are ready, and kept in {}", file.display()),
            Err(error) => tracing::warn!(
                "the large tables are ready, but cannot be kept ({error}): name a writable folder with --cache-dir"
            ),
        }
        tables
    }

    fn load(&self) -> Option<Tables> {
        let path = self.file.as_ref().filter(|_| self.has_file())?;
        let tables = Tables::large_from(|bytes| {
            with_huge_pages(true, || File::open(path).and_then(|mut file| file.read_exact(bytes)).is_ok())
        });
        if tables.is_none() {
            tracing::warn!("{} is damaged or unreadable, and will be made again", path.display());
        }
        tables
    }
}

/// Shows a bar on a terminal, and elsewhere logs each quarter.
fn build() -> Tables {
    tracing::info!("building the solver's large tables, which takes some seconds");
    let style = ProgressStyle::with_template("{bar:40} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style);
    let tables = Tables::large(|share| {
        let percent = (share * 100.0) as u64;
        if percent > bar.position() {
            if bar.is_hidden() && percent / 25 > bar.position() / 25 && percent < 100 {
                tracing::info!("the large tables are {percent}% built");
            }
            bar.set_position(percent);
        }
    });
    bar.finish_and_clear();
    tables
}

/// The file appears whole or not at all, however many processes are writing it.
fn save(tables: &Tables, file: &Path) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut partial = tempfile::NamedTempFile::new_in(folder)?;
    partial.write_all(tables.bytes())?;
    partial.persist(file)?;
    Ok(())
}
