//! The whole scene as a server keeps it: each part with the revision at which it changed, and encoded at most once.

use std::{
    fmt::Write,
    mem,
    sync::{Arc, OnceLock},
};

use serde::Serialize;

use super::{
    Counts, FRAME_START, Held, Row, Scene, Viewer,
    choosing::Choice,
    entry::{Entry, encode},
};
use crate::{MemberId, Progress, Stage, View, table::TableView};

/// Room for a frame of moves, so that writing one seldom has to grow it.
const USUAL_FRAME_BYTES: usize = 384;

/// One part of a scene.
#[derive(Debug)]
pub(super) struct Part<T> {
    pub value: T,
    changed_at: u64,
    text: OnceLock<String>,
}

impl<T: PartialEq + Serialize> Part<T> {
    fn next(value: T, last: Option<&Arc<Self>>, revision: u64) -> Arc<Self> {
        match last.filter(|last| last.value == value) {
            Some(last) => last.clone(),
            None => Arc::new(Self { value, changed_at: revision, text: OnceLock::new() }),
        }
    }

    fn write_if_new(&self, name: &str, since: Option<u64>, text: &mut String) {
        if Some(self.changed_at) > since {
            write!(text, r#","{name}":{}"#, self.text.get_or_init(|| encode(&self.value))).ok();
        }
    }
}

/// A whole scene, from which any number of viewers can be told their part.
#[derive(Debug)]
pub struct Picture {
    revision: u64,
    race: Arc<Part<View>>,
    table: Option<Arc<Part<TableView>>>,
    counts: Arc<Part<Counts>>,
    /// They are in the order of the members' numbers.
    pub(super) entries: Vec<Arc<Entry>>,
    choice: Choice,
}

impl Picture {
    /// Takes a scene that has a row for everybody. What it shares with the `last` picture is not sent again.
    pub fn new(scene: Scene, last: Option<&Self>) -> Self {
        let Scene { revision, race, table, counts, rows, .. } = scene;
        let mut earlier = last.map_or(&[][..], |last| &last.entries).iter().peekable();
        let entry = |row: Row| {
            while earlier.next_if(|entry| entry.row.id < row.id).is_some() {}
            let last = earlier.next_if(|entry| entry.row.id == row.id);
            Entry::next(row, last, revision)
        };
        let entries: Vec<_> = rows.into_iter().map(entry).collect();
        Self {
            revision,
            choice: Choice::new(&race, counts, &entries),
            race: Part::next(race, last.map(|last| &last.race), revision),
            table: table.map(|table| Part::next(table, last.and_then(|last| last.table.as_ref()), revision)),
            counts: Part::next(counts, last.map(|last| &last.counts), revision),
            entries,
        }
    }

    /// The same picture, but for the progress of each of its rows.
    pub(crate) fn after_moves(
        &self,
        revision: u64,
        progress: impl Iterator<Item = Option<Progress>>,
    ) -> Self {
        let entries: Vec<_> =
            self.entries.iter().zip(progress).map(|(last, now)| last.after_moves(now, revision)).collect();
        Self {
            revision,
            choice: Choice::new(self.race(), self.counts.value, &entries),
            race: self.race.clone(),
            table: self.table.clone(),
            counts: self.counts.clone(),
            entries,
        }
    }

    /// The revision of its scene.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether this member has a row in it.
    pub fn shows(&self, member: MemberId) -> bool {
        self.entries.binary_search_by_key(&member, |entry| entry.row.id).is_ok()
    }

    pub(crate) fn race(&self) -> &View {
        &self.race.value
    }

    /// The socket's next message for a viewer, unless there is nothing to tell them.
    pub fn frame_for(&self, viewer: &mut Viewer) -> Option<String> {
        let mut text = String::with_capacity(USUAL_FRAME_BYTES);
        text += FRAME_START;
        let since = viewer.held.revision;
        let has_news = self.write_changes(viewer, &mut text);
        // Outside a race, a new revision is itself the sign to ask for the players' tokens again.
        let is_racing = matches!(self.race().stage, Stage::Racing { .. });
        if !has_news && (is_racing || since == Some(self.revision)) {
            viewer.held.revision = since;
            return None;
        }
        text.push('}');
        Some(text)
    }

    /// A viewer's next changes as a value, for the answer to a call.
    pub fn changes_for(&self, viewer: &mut Viewer) -> super::Changes {
        let mut text = String::new();
        self.write_changes(viewer, &mut text);
        json::read(text.as_bytes()).expect("changes are written as they are read")
    }

    /// Writes the JSON of [`Changes`](super::Changes), and says whether there are any.
    fn write_changes(&self, viewer: &mut Viewer, text: &mut String) -> bool {
        // A client that is ahead has heard from a server that was lost with all that it knew.
        if viewer.held.revision.is_none_or(|held| held > self.revision) {
            viewer.held = Held::default();
        }
        let [shown, followed] = self.choice.for_viewer(viewer, &self.entries);
        let held = &mut viewer.held;

        write!(text, r#"{{"revision":{}"#, self.revision).ok();
        if let Some(since) = held.revision {
            write!(text, r#","since":{since}"#).ok();
        }
        let without_news = text.len();
        self.race.write_if_new("race", held.revision, text);
        if let Some(table) = &self.table {
            table.write_if_new("table", held.revision, text);
        }
        self.counts.write_if_new("counts", held.revision, text);

        let has = |members: &[MemberId], entry: &Entry| members.binary_search(&entry.row.id).is_ok();
        let needs_row = |entry: &Entry| Some(entry.changed_at) > held.revision || !has(&held.shown, entry);
        let needs_step = |entry: &Entry| Some(entry.moved_at) > held.revision || !has(&held.followed, entry);
        let rows = shown.iter().map(|&index| &self.entries[index]).filter(|entry| needs_row(entry));
        write_list("rows", rows.map(|entry| entry.text()), text);
        let steps = followed.iter().map(|&index| &self.entries[index]);
        let steps = steps.filter(|entry| !needs_row(entry) && needs_step(entry));
        write_list("steps", steps.filter_map(|entry| entry.step()), text);

        // Few frames change who is in the scene, so the viewer's lists are kept until one does.
        held.revision = Some(self.revision);
        if !self.ids(&shown).eq(held.shown.iter().copied()) {
            let before = mem::replace(&mut held.shown, self.ids(&shown).collect());
            let dropped = before.iter().filter(|id| held.shown.binary_search(id).is_err());
            write_list("dropped", dropped.map(|id| id.0), text);
        }
        if !self.ids(&followed).eq(held.followed.iter().copied()) {
            held.followed = self.ids(&followed).collect();
            write!(text, r#","followed":{}"#, encode(&held.followed)).ok();
        }
        let has_news = text.len() > without_news;
        text.push('}');
        has_news
    }

    fn ids(&self, indexes: &[usize]) -> impl Iterator<Item = MemberId> {
        indexes.iter().map(|&index| self.entries[index].row.id)
    }
}

/// Writes a field that is a list, unless it would be empty.
fn write_list(name: &str, mut items: impl Iterator<Item = impl std::fmt::Display>, text: &mut String) {
    let Some(first) = items.next() else { return };
    write!(text, r#","{name}":[{first}"#).ok();
    for item in items {
        write!(text, ",{item}").ok();
    }
    text.push(']');
}
