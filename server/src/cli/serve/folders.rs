//! The folders that a server writes to.

use std::{fs::DirBuilder, path::Path};

use crate::cli::Failure;

/// Makes a folder that only this user can open, unless it is there, and checks that it takes a file.
pub fn make_private(flag: &str, folder: &Path) -> Result<(), Failure> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).and_then(|()| tempfile::tempfile_in(folder)).map(drop).map_err(
        |error| {
            Failure::CannotRun(format!(
                "cannot write in {} ({}): name another folder with {flag}",
                folder.display(),
                error.kind()
            ))
        },
    )
}
