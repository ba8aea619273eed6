//! The journal as the pages use it.

use std::collections::HashMap;

use journal::{Entry, EntryId, Index};
use leptos::prelude::*;
use race::Code;
use wasm_bindgen_futures::spawn_local;

use super::{
    games,
    inherited::{self, Backlog},
    outbox::{self, Outbox, use_outbox},
    shelf::{self, Bookmark},
};
use crate::platform::{
    clock,
    database::{self, Unusable},
    effect,
    random::random_bits,
    storage::{self, Stored},
};

/// A tab writes something random here when it has changed the shelf, which the others then hear of.
const CHANGED: &str = "tilerace.changed.1";

/// Every game and race of this device's player.
#[derive(Clone, Copy)]
pub struct Journal {
    /// It is whole only once [`Self::read`] has been called and `is_read` is true.
    pub index: RwSignal<Index>,
    pub is_read: RwSignal<bool>,
    /// IndexedDB is full or missing, so new entries stay in the outbox.
    pub is_failing: RwSignal<bool>,
    /// It is notified when this tab has filed something.
    pub(super) filed: Trigger,
    /// It is `None` until a page wants the index, which a race never does.
    bookmark: StoredValue<Option<Bookmark>>,
    has_asked_to_persist: StoredValue<bool>,
    outbox: Outbox,
}

pub(super) fn provide() {
    let journal = Journal {
        index: RwSignal::default(),
        is_read: RwSignal::new(false),
        is_failing: RwSignal::new(false),
        filed: Trigger::new(),
        bookmark: StoredValue::new(None),
        has_asked_to_persist: StoredValue::new(false),
        outbox: use_outbox(),
    };
    provide_context(journal);
    games::notice_absences(journal.outbox);
    spawn_local(journal.inherit());
    effect(move || {
        journal.outbox.filled.track();
        spawn_local(journal.empty_outbox());
    });
    storage::on_change_elsewhere(inherited::ATTEMPTS, move || spawn_local(journal.inherit()));
    storage::on_change_elsewhere(CHANGED, move || spawn_local(journal.catch_up()));
}

/// The app's journal. Only the pages of the second module have it.
pub fn use_journal() -> Journal {
    expect_context()
}

/// The entries that are not on the shelf yet.
fn waiting() -> Vec<Entry> {
    [outbox::all(), Backlog::read().entries].concat()
}

impl Journal {
    /// Fills the index, and keeps it up to date from then on.
    pub fn read(self) {
        games::notice_absences(self.outbox);
        self.bookmark.write_value().get_or_insert_default();
        spawn_local(self.catch_up());
    }

    fn list(self, entries: &[Entry]) {
        self.index.maybe_update(|index| index.extend(entries.iter().map(|entry| entry.summary)));
    }

    async fn catch_up(self) {
        let Some(bookmark) = self.bookmark.get_value() else { return };
        let (summaries, next) = shelf::read_on(&bookmark).await.unwrap_or_else(|Unusable| {
            self.is_failing.set(true);
            (Vec::new(), bookmark.clone())
        });
        let is_replaced = bookmark.edition.is_some() && bookmark.edition != next.edition;
        self.bookmark.set_value(Some(next));
        if is_replaced {
            self.index.update(Index::clear);
        }
        self.index.maybe_update(|index| index.extend(summaries));
        let is_first = !self.is_read.get_untracked();
        if is_first || is_replaced {
            self.list(&waiting());
        }
        if is_first {
            self.is_read.set(true);
        }
    }

    /// Has every tab read what has changed on the shelf.
    pub(super) async fn spread(self) {
        Stored::at(CHANGED).save(&Code::from_random(random_bits()));
        self.catch_up().await;
    }

    /// Merges in all of these entries or none, and says how many were new or have changed.
    pub async fn file(self, entries: &[Entry]) -> Result<usize, Unusable> {
        if entries.is_empty() {
            return Ok(0);
        }
        let changed = shelf::merge(entries).await?;
        if !std::mem::replace(&mut *self.has_asked_to_persist.write_value(), true) {
            database::ask_to_persist();
        }
        self.spread().await;
        self.filed.notify();
        Ok(changed)
    }

    /// Lists entries at once, files them, and says whether that could be done.
    async fn take_in(self, entries: &[Entry]) -> bool {
        self.list(entries);
        let is_filed = self.file(entries).await.is_ok();
        if !entries.is_empty() {
            self.is_failing.set(!is_filed);
        }
        is_filed
    }

    async fn empty_outbox(self) {
        let entries = outbox::all();
        if self.take_in(&entries).await {
            entries.iter().for_each(outbox::remove);
        }
    }

    async fn inherit(self) {
        let backlog = Backlog::read();
        // A game that an old tab has ended is over here too.
        for game in games::all().iter().filter(|game| game.practice().is_none() && !game.is_finished()) {
            if backlog.entries.iter().any(|entry| entry.summary.id == game.id) {
                games::remove(game.id);
            }
        }
        if self.take_in(&backlog.entries).await {
            backlog.mark_taken();
        }
    }

    /// Those of these entries that the device has, with their moves.
    pub async fn entries(self, ids: &[EntryId]) -> Vec<Entry> {
        let mut waiting: HashMap<EntryId, Entry> =
            waiting().into_iter().map(|entry| (entry.summary.id, entry)).collect();
        let filed = shelf::get(ids).await.unwrap_or_else(|Unusable| vec![None; ids.len()]);
        let whole = |(id, filed): (&EntryId, Option<Entry>)| {
            filed.into_iter().chain(waiting.remove(id)).reduce(Entry::merge)
        };
        ids.iter().zip(filed).filter_map(whole).collect()
    }

    /// The entry with this id, if the device has it.
    pub async fn entry(self, id: EntryId) -> Option<Entry> {
        self.entries(&[id]).await.pop()
    }

    /// Every entry, oldest first.
    pub async fn all(self) -> Vec<Entry> {
        self.bookmark.write_value().get_or_insert_default();
        self.catch_up().await;
        let ids: Vec<EntryId> = self.index.read_untracked().all().iter().map(|summary| summary.id).collect();
        self.entries(&ids).await
    }

    /// Strikes an attempt from the statistics, or puts it back.
    pub fn strike(self, id: EntryId, is_struck: bool) {
        spawn_local(async move {
            let Some(mut entry) = self.entry(id).await else { return };
            entry.strike(is_struck, clock::date());
            self.outbox.put(Some(entry));
        });
    }

    pub(super) async fn forget(self) {
        self.is_failing.set(shelf::clear().await.is_err());
        self.index.update(Index::clear);
        self.spread().await;
    }
}
