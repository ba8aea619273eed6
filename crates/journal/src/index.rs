//! The summaries of a whole journal.

use std::collections::HashMap;

use race::solo::Attempt;

use crate::summary::{EntryId, Kind, SessionId, Summary};

/// One summary for each entry, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Index {
    all: Vec<Summary>,
    places: HashMap<EntryId, usize>,
    /// It grows at any change but an addition at the end.
    pub(crate) rewrites: u64,
}

fn order(summary: &Summary, other: &Summary) -> std::cmp::Ordering {
    summary.at.cmp(&other.at).then_with(|| summary.id.to_string().cmp(&other.id.to_string()))
}

impl Index {
    /// Merges summaries in as their entries would be, and says whether that changed anything. A new latest one costs
    /// the same however many there are.
    pub fn extend(&mut self, summaries: impl IntoIterator<Item = Summary>) -> bool {
        let before = (self.rewrites, self.all.len());
        let mut is_sorted = true;
        for summary in summaries {
            let place = *self.places.entry(summary.id).or_insert(self.all.len());
            let Some(known) = self.all.get_mut(place) else {
                is_sorted &= self.all.last().is_none_or(|last| order(last, &summary).is_lt());
                self.all.push(summary);
                continue;
            };
            let merged = known.merge(summary);
            if merged != *known {
                is_sorted &= merged.at == known.at;
                self.rewrites += 1;
                *known = merged;
            }
        }
        if !is_sorted {
            self.rewrites += 1;
            self.all.sort_unstable_by(order);
            self.places.extend(self.all.iter().zip(0..).map(|(summary, place)| (summary.id, place)));
        }
        before != (self.rewrites, self.all.len())
    }

    /// Forgets them all.
    pub fn clear(&mut self) {
        *self = Self { rewrites: self.rewrites + 1, ..Self::default() };
    }

    /// Every summary, oldest first.
    pub fn all(&self) -> &[Summary] {
        &self.all
    }

    /// The summary with this id.
    pub fn get(&self, id: EntryId) -> Option<Summary> {
        Some(self.all[*self.places.get(&id)?])
    }

    /// What counts at one kind of board, in one session or else in all, oldest first.
    pub fn attempts(&self, kind: Kind, session: Option<SessionId>) -> Vec<Attempt> {
        let is_wanted = |summary: &&Summary| {
            summary.is_attempt_at(kind) && session.is_none_or(|session| session == summary.session)
        };
        self.all.iter().filter(is_wanted).filter_map(Summary::attempt).collect()
    }

    /// The sessions that have an attempt at this kind of board, oldest first, each with its first attempt.
    pub fn sessions(&self, kind: Kind) -> Vec<Summary> {
        let mut firsts: Vec<Summary> = Vec::new();
        for summary in self.all.iter().filter(|summary| summary.is_attempt_at(kind)) {
            if let Err(place) = firsts.binary_search_by_key(&summary.session, |first| first.session) {
                firsts.insert(place, *summary);
            }
        }
        firsts
    }
}
