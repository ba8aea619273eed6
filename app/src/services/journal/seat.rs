//! The player's seat in the race in hand, so that a reload loses nothing, even with no connection.

use race::{MemberId, Millis, RaceId, Stage, View, client::Kept};

use crate::platform::{clock, storage::Stored};

const MOVES: Stored<(RaceId, Kept)> = Stored::at("tilerace.race.1");
/// The seat, its race, and the server's time less this device's date.
const RUNNING: Stored<(MemberId, View, Millis)> = Stored::at("tilerace.table.1");
/// The lobby that was last on show, and when by this device's date.
const LOBBY: Stored<(RaceId, Millis)> = Stored::at("tilerace.lobby.1");
/// After this long away, a lobby's people have most likely raced or gone.
const LOBBY_KEPT_MS: Millis = 15 * 60_000;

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

/// Forgets the lobby, if it is this race's.
pub fn forget_lobby(race: RaceId) {
    if LOBBY.load().is_some_and(|(noted, _)| noted == race) {
        LOBBY.clear();
    }
}

/// Forgets the seat, if it is in this race.
pub fn forget_running(race: RaceId) {
    if running(race).is_some() {
        RUNNING.clear();
    }
}

/// The race in which the player has a seat, unless they have stopped or its time has run out.
pub fn still_running() -> Option<View> {
    let (_, view, offset) = RUNNING.load()?;
    let Stage::Racing { board, go, deadline_ms } = view.stage else { return None };
    let has_finished = |kept: &Kept| board.is_solved_by(kept.log.route());
    let has_stopped = moves_in(view.id).is_some_and(|kept| kept.gave_up || has_finished(&kept));
    (!has_stopped && clock::date() + offset < go + Millis::from(deadline_ms)).then_some(view)
}

/// Notes that a lobby is on show.
pub fn note_lobby(race: RaceId) {
    LOBBY.save(&(race, clock::date()));
}

/// The lobby that the player left a short while ago.
pub fn recent_lobby() -> Option<RaceId> {
    let (race, seen) = LOBBY.load()?;
    (clock::date() - seen < LOBBY_KEPT_MS).then_some(race)
}
