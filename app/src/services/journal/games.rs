//! The games alone that are in hand. They change at every move and must outlast a tab that is closed at any instant,
//! so each has a key in local storage.

use journal::{EntryId, Kind, OpenGame};
use puzzle::Board;

use super::{inherited, outbox::Outbox};
use crate::platform::{
    clock,
    storage::{self, Stored},
};

const PREFIX: &str = "tilerace.playing.";
/// Past so many, the one that was seen longest ago is put away as not finished.
const MOST: usize = 30;

fn slot(id: EntryId) -> Stored<OpenGame> {
    Stored::named(format!("{PREFIX}{id}.1"))
}

/// Every game in hand. The one that was last on show is first.
pub fn all() -> Vec<OpenGame> {
    for game in inherited::new_games() {
        if slot(game.id).load().is_none_or(|own| own.shown_at == 0) {
            slot(game.id).save(&game);
        }
    }
    let mut games: Vec<OpenGame> = Vec::new();
    for game in storage::load_all::<OpenGame>(PREFIX) {
        games.insert(games.partition_point(|other| other.shown_at >= game.shown_at), game);
    }
    games
}

pub fn load(id: EntryId) -> Option<OpenGame> {
    slot(id).load()
}

/// Saves a game once its last move is on the screen.
pub fn save_soon(game: &OpenGame) {
    slot(game.id).save_soon(game.clone());
}

pub fn remove(id: EntryId) {
    slot(id).clear();
}

/// Calls `follow` whenever another tab changes any of them.
pub fn on_change_elsewhere(follow: impl Fn() + 'static) {
    storage::on_change_elsewhere(PREFIX, follow);
}

/// The kinds of board at which a game was left half-way, the latest first.
pub fn unfinished() -> Vec<Kind> {
    all().iter().filter(|game| game.is_half_played()).filter_map(|game| game.kind).collect()
}

fn put_away(game: &OpenGame, outbox: Outbox) {
    outbox.put(game.if_dropped());
    remove(game.id);
}

/// Forgets the games whose place this one takes, and that have nothing to come back to.
pub fn tidy_for(opened: &OpenGame, outbox: Outbox) {
    for (game, nth) in all().iter().filter(|game| game.id != opened.id).zip(1..) {
        if nth >= MOST || (game.kind == opened.kind && !game.is_half_played()) {
            put_away(game, outbox);
        }
    }
}

/// Puts away any practice on this board, so that the next game on it starts from the beginning.
pub fn start_over(board: Board, outbox: Outbox) {
    for game in all().iter().filter(|game| game.kind.is_none() && game.board() == board) {
        put_away(game, outbox);
    }
}

/// Counts every attempt that has been left for an hour, whether or not the player comes back to it.
pub(super) fn notice_absences(outbox: Outbox) {
    // Release 0.1.0 did so only once a game was opened, and an upgrade must change no average.
    for mut game in all().into_iter().filter(|game| game.shown_at > 0) {
        if let Some(entry) = game.notice_absence(clock::unix()) {
            outbox.put(Some(entry));
            slot(game.id).save(&game);
        }
    }
}
