//! Reads the languages in `locales/`, for the app's build script and for the last step of its build.

#![warn(missing_docs)]

use std::{
    fs,
    path::{Path, PathBuf},
};

use catalog::Source;

/// The keys that start so are for the page before the app has loaded.
pub const SHELL: &str = "shell_";

/// The keys that start so are for the server's previews of links.
pub const PREVIEW: &str = "preview_";

/// The paths in a folder that pass a test, in order.
pub fn paths_in(folder: &Path, is_wanted: impl Fn(&PathBuf) -> bool) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_wanted).collect();
    paths.sort();
    Ok(paths)
}

/// Reads all the `.ftl` files in one language's folder.
pub fn read(folder: &Path) -> Result<Source, String> {
    let mut text = String::new();
    for file in paths_in(folder, |path| path.extension().is_some_and(|kind| kind == "ftl"))? {
        text += &fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
        text += "\n";
    }
    Source::parse(&text).map_err(|cause| format!("{}: {cause}", folder.display()))
}
