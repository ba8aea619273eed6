//! Entries on their way into IndexedDB. That takes a moment, and a tab may close first, so they wait in local storage.

use journal::{Entry, EntryId};
use leptos::prelude::*;

use crate::platform::storage::{self, Stored};

const PREFIX: &str = "tilerace.unfiled.";

/// Each entry has a key of its own, so that two tabs never write over each other.
fn slot(id: EntryId) -> Stored<Entry> {
    Stored::named(format!("{PREFIX}{id}.1"))
}

/// The way into the journal.
#[derive(Clone, Copy)]
pub struct Outbox {
    pub(super) filled: Trigger,
}

pub(super) fn provide() {
    provide_context(Outbox { filled: Trigger::new() });
}

/// The app's outbox.
pub fn use_outbox() -> Outbox {
    expect_context()
}

impl Outbox {
    /// Keeps an entry, if there is one.
    pub fn put(self, entry: Option<Entry>) {
        let Some(entry) = entry else { return };
        let slot = slot(entry.summary.id);
        slot.save(&slot.load().into_iter().fold(entry, Entry::merge));
        self.filled.notify();
    }
}

pub(super) fn all() -> Vec<Entry> {
    storage::load_all(PREFIX)
}

/// Takes out an entry that has been filed, unless it has changed meanwhile.
pub(super) fn remove(filed: &Entry) {
    let slot = slot(filed.summary.id);
    if slot.load().as_ref() == Some(filed) {
        slot.clear();
    }
}
