//! The workspace's Rust files.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

/// Every crate of the workspace is in one of these folders.
const FOLDERS: [&str; 4] = ["app", "crates", "server", "tools"];

/// The text of each Rust file, by its path from the root of the workspace. Tests collect one from pairs of the two.
pub struct Sources(BTreeMap<PathBuf, String>);

impl Sources {
    /// Reads every Rust file of the workspace in this folder.
    pub fn read(workspace: &Path) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for folder in FOLDERS {
            let entries = WalkDir::new(workspace.join(folder)).into_iter();
            for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
                let path = entry?.into_path();
                if path.extension().is_some_and(|extension| extension == "rs") {
                    let name = path.strip_prefix(workspace).map_err(io::Error::other)?;
                    files.insert(name.into(), fs::read_to_string(&path)?);
                }
            }
        }
        Ok(Self(files))
    }

    pub(crate) fn text(&self, file: &Path) -> Option<&str> {
        self.0.get(file).map(String::as_str)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.0.iter().map(|(file, text)| (file.as_path(), text.as_str()))
    }

    /// The files at which cargo starts a library or a binary.
    pub(crate) fn crate_roots(&self) -> impl Iterator<Item = &Path> {
        self.files().map(|(file, _)| file).filter(|file| is_crate_root(file))
    }
}

fn is_crate_root(file: &Path) -> bool {
    let parts: Vec<&str> = file.iter().filter_map(|part| part.to_str()).collect();
    matches!(
        parts[..],
        [.., "src", "lib.rs" | "main.rs"] | [.., "src", "bin", _] | [.., "src", "bin", _, "main.rs"]
    )
}

impl<'a> FromIterator<(&'a str, &'a str)> for Sources {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(files: I) -> Self {
        Self(files.into_iter().map(|(file, text)| (file.into(), text.into())).collect())
    }
}
