//! The latest races that this device has run by itself.

use race::{Race, RaceId};
use routes::{Page, Subject};

use crate::platform::storage::Stored;

pub(super) const KEY: &str = "tilerace.local-races.1";
/// The newest is first.
const RACES: Stored<Vec<Race>> = Stored::at(KEY);
const KEPT: usize = 5;

/// A race as it was last saved.
pub fn load(id: RaceId) -> Option<Race> {
    RACES.load()?.into_iter().find(|race| race.id() == id)
}

/// All that are kept, newest first.
pub(super) fn all() -> Vec<Race> {
    RACES.load().unwrap_or_default()
}

/// Saves a race. A new one pushes out the oldest.
pub fn save(race: &Race) {
    RACES.edit(|races| {
        match races.iter_mut().find(|kept| kept.id() == race.id()) {
            Some(kept) => *kept = race.clone(),
            None => races.insert(0, race.clone()),
        }
        races.truncate(KEPT);
    });
}

/// Whether this device runs a race, and not the server.
pub fn holds(id: RaceId) -> bool {
    load(id).is_some()
}

/// The page of a race, whoever runs it.
pub fn page_of(id: RaceId) -> Page {
    if holds(id) { Page::LocalRace(id) } else { Page::Race(id) }
}

/// A race as the subject of a replay or a review, whoever ran it.
pub fn subject_of(id: RaceId) -> Subject {
    if holds(id) { Subject::LocalRace(id) } else { Subject::Race(id) }
}
