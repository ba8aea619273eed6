//! What this device has seen sealed: the lobbies' hashes, and the daily boards.

use puzzle::Board;
use race::{Millis, RaceId};

use crate::platform::{clock, storage::Stored};

/// The hash that each of the latest lobbies showed, newest first.
const HASHES: Stored<Vec<(RaceId, String)>> = Stored::at("tilerace.seals.1");
const HASHES_KEPT: usize = 100;
/// The races whose countdown this device has seen, newest first. Until then a lobby may be dealt anew.
const STARTED: Stored<Vec<RaceId>> = Stored::at("tilerace.started.1");
/// Each daily board has the end of its day, by this device's date.
const DAILIES: Stored<Vec<(Board, Millis)>> = Stored::at("tilerace.dailies.1");

/// The hash that a race's lobby last showed here.
pub fn hash_of(race: RaceId) -> Option<String> {
    HASHES.load()?.into_iter().find(|(sealed, _)| *sealed == race).map(|(_, hash)| hash)
}

/// Whether that hash is sure to be of the board that was raced.
pub fn is_hash_final(race: RaceId) -> bool {
    STARTED.load().is_some_and(|started| started.contains(&race))
}

/// Notes a hash that is on show before its seed is, since only such a one proves anything.
pub fn note_hash(race: RaceId, hash: &str, is_final: bool) {
    HASHES.edit(|hashes| {
        hashes.retain(|(sealed, _)| *sealed != race);
        hashes.insert(0, (race, hash.into()));
        hashes.truncate(HASHES_KEPT);
    });
    STARTED.edit(|started| {
        started.retain(|&earlier| earlier != race);
        if is_final {
            started.insert(0, race);
        }
        started.truncate(HASHES_KEPT);
    });
}

/// Whether a board is a daily one whose day is not over.
pub fn is_todays(board: Board) -> bool {
    let dailies = DAILIES.load().unwrap_or_default();
    dailies.iter().any(|&(daily, until)| daily == board && clock::date() < until)
}

/// Notes a daily board whose day has `left` to run.
pub fn note_daily(board: Board, left: Millis) {
    DAILIES.edit(|dailies| {
        dailies.retain(|&(daily, until)| daily != board && clock::date() < until);
        dailies.push((board, clock::date() + left));
    });
}
