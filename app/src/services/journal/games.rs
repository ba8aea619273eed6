//! The games alone that are in hand.

use puzzle::Dealt;
use race::solo::Game;

use crate::platform::storage::Stored;

/// The last game that was dealt on this device.
pub const DEALT: Stored<Game> = Stored::at("tilerace.game.1");
/// The last game on a board from a link. It is kept apart, so that opening a link drops no attempt.
pub const KNOWN: Stored<Game> = Stored::at("tilerace.known-game.1");
/// The game that was last sent for review.
pub const REVIEWED: Stored<Game> = Stored::at("tilerace.reviewed-game.1");

/// The board that was last dealt on this device.
pub fn last_dealt() -> Option<Dealt> {
    DEALT.load()?.dealt()
}

/// The board that was left half-way, if one was.
pub fn unfinished() -> Option<Dealt> {
    DEALT.load().filter(|game| game.moves() > 0 && !game.is_finished())?.dealt()
}
