//! What this device keeps of a race, beside its own moves.

use race::{MemberId, Millis, RaceId, Stage, View};

use crate::platform::storage::Stored;

const SEALS_KEPT: usize = 100;

/// The hash that each of the latest lobbies showed, newest first.
const SEALS: Stored<Vec<(RaceId, String)>> = Stored::at("tilerace.seals.1");
/// The race in hand, and the server's time less this device's date.
const TABLE: Stored<(MemberId, View, Millis)> = Stored::at("tilerace.table.1");

fn date() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn seal_of(race: RaceId) -> Option<String> {
    SEALS.load()?.into_iter().find(|(sealed, _)| *sealed == race).map(|(_, hash)| hash)
}

/// The seat in a race that was running, with a guess at the server's time.
pub fn table_of(race: RaceId) -> Option<(MemberId, View, Millis)> {
    TABLE
        .load()
        .filter(|(_, view, _)| view.id == race)
        .map(|(you, view, offset)| (you, view, date() + offset))
}

/// Call it when the hash or the stage changes.
pub fn remember(you: MemberId, view: &View, elapsed: Option<Millis>) {
    match (&view.stage, elapsed) {
        (Stage::Racing { go, .. }, Some(elapsed)) if view.seat(you).is_some() => {
            TABLE.save(&(you, view.clone(), go + elapsed - date()));
        }
        _ if table_of(view.id).is_some() => TABLE.clear(),
        _ => {}
    }
    // Only a hash that was on show before the seed was proves anything.
    if let (Some(hash), None) = (&view.commitment, view.results()) {
        let mut seals = SEALS.load().unwrap_or_default();
        seals.retain(|(race, _)| *race != view.id);
        seals.insert(0, (view.id, hash.clone()));
        seals.truncate(SEALS_KEPT);
        SEALS.save(&seals);
    }
}
