//! What the server says of its copy of a player's journal.

use journal::Entry;
use race::Code;
use serde::{Deserialize, Serialize};

/// The server's copy of a journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalCopy {
    /// Each copy that is begun has another, by which a device knows that it must send everything again.
    pub id: Code,
    /// It grows with each entry that is added or changed.
    pub revision: u64,
    /// The length of its entries' JSON.
    pub bytes: u64,
}

/// What a player has asked the server to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keeping {
    /// There is none until they ask for one.
    pub copy: Option<JournalCopy>,
    /// The quota of a copy.
    pub most_bytes: u64,
    /// Whether a recovery link of theirs works.
    pub has_recovery: bool,
}

/// What a device is told when it has sent some entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traded {
    /// The next of those that have changed since the revision that it named, less any that are just as it sent them.
    pub entries: Vec<Entry>,
    /// The revision to name next time. More are waiting if the copy's own is greater.
    pub reached: u64,
    /// The copy as it is now.
    pub copy: JournalCopy,
    /// What was sent would have passed the quota, so none of it was taken.
    pub is_full: bool,
}

impl Traded {
    /// So many entries may go either way in one call.
    pub const MOST_ENTRIES: usize = 200;
}
