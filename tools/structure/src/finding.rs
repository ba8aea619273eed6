//! What a check reports.

use std::{
    fmt,
    path::{Path, PathBuf},
};

/// The rule that a finding breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A floor of the app uses what it may not.
    Floor,
    /// The app's code has words that belong in the catalog.
    English,
    /// Sibling modules import each other.
    Circle,
    /// A line is too long.
    LongLine,
    /// A module's file is missing or is not Rust, so its crate could not be checked.
    Unreadable,
}

/// One place where the source breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    /// The file's path from the root of the workspace.
    pub file: PathBuf,
    /// The first line of a file is 1.
    pub line: usize,
    /// The rule that is broken.
    pub rule: Rule,
    /// What is wrong, for a person to read.
    pub message: String,
}

impl Finding {
    pub(crate) fn new(file: &Path, line: usize, rule: Rule, message: String) -> Self {
        Self { file: file.into(), line, rule, message }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: [{:?}] {}", self.file.display(), self.line, self.rule, self.message)
    }
}
