//! The player's seat in the race in hand, so that a reload loses nothing, even with no connection.

use race::{MemberId, Millis, RaceId, View, client::Kept};

use crate::platform::{clock, storage::Stored};

const MOVES: Stored<(RaceId, Kept)> = Stored::at("tilerace.race.1");
/// The seat, its race, and the server's time less this device's date.
const RUNNING: Stored<(MemberId, View, Millis)> = Stored::at("tilerace.table.1");

/// The player's moves in a race, if it is the last that they moved in.
pub fn moves_in(race: RaceId) -> Option<Kept> {
    MOVES.load().filter(|(kept_race, _)| *kept_race == race).map(|(_, kept)| kept)
}

/// Keeps the player's moves, once the last of them is on the screen.
pub fn keep_moves(race: RaceId, kept: &Kept) {
    MOVES.save_soon((race, kept.clone()));
}

/// The seat in a race that was running, that race, and a guess at the server's time now.
pub fn running(race: RaceId) -> Option<(MemberId, View, Millis)> {
    let (you, view, offset) = RUNNING.load().filter(|(_, view, _)| view.id == race)?;
    Some((you, view, clock::date() + offset))
}

/// Keeps the seat in a race that is running.
pub fn keep_running(you: MemberId, view: &View, server_now: Millis) {
    RUNNING.save(&(you, view.clone(), server_now - clock::date()));
}

/// Forgets the seat, if it is in this race.
pub fn forget_running(race: RaceId) {
    if running(race).is_some() {
        RUNNING.clear();
    }
}
