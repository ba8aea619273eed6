//! A SQLite database's files, which hold names and links and so are for their owner alone.

use std::{
    fs::{File, OpenOptions},
    path::{Path, PathBuf},
};

/// Names a file beside the database, as SQLite does: beside the real one, if the path is a link.
pub fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    path.push(ending);
    path.into()
}

/// Gives the options for writing a file that, if it is new, only its owner can open.
pub fn private() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Creates the database's file unless it is there. SQLite gives its side files the same mode.
pub fn create(database: &Path) {
    // A file that is there must not be opened here, since closing it would drop SQLite's locks on it.
    // Any other failure is SQLite's too, which then says so.
    private().create_new(true).open(database).ok();
}

/// Closes the files to other users if everybody can read them, as an older release left them. A file that has been
/// opened only to a group stays as its operator set it.
#[cfg(unix)]
pub fn close_to_others(database: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};

    for ending in ["", "-wal", "-shm"] {
        let file = beside(database, ending);
        let is_open = file.metadata().is_ok_and(|found| found.permissions().mode() & 0o007 != 0);
        if is_open && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(0o600)) {
            tracing::warn!("other users can read {}, and that cannot be changed ({error})", file.display());
        }
    }
}

#[cfg(not(unix))]
pub fn close_to_others(_database: &Path) {}
