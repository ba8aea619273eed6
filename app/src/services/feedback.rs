//! Quiet sounds and vibration, each if the player has left it on.

use leptos::prelude::*;

use super::preferences::{Preferences, use_preferences};
use crate::platform::{events::on_activation, sound};

/// A moment that the player hears and feels.
#[derive(Clone, Copy)]
pub enum Cue {
    Slide,
    /// Somebody has come into the lobby.
    Joined,
    Count,
    Go,
    /// The player has finished this many rows.
    Row(usize),
    /// A rival has finished a row, or the board.
    Rival,
    /// One of the last ten seconds has passed.
    Hurry,
    Done,
    /// A win or a best.
    Triumph,
}

/// Each finished row sounds two notes of this scale, a step higher than the row before.
const ROW_HERTZ: [f32; 6] = [523.0, 587.0, 659.0, 784.0, 880.0, 1047.0];

/// Opens the audio device, which is too slow to leave until the first move of a timed game. It would also hold
/// up a first visit, so other pages leave it until a tap. In a race, the countdown has opened it.
pub fn warm_up(preferences: &Preferences) {
    if preferences.sound {
        sound::open();
    }
}

/// Opens it within the first tap on any page, since a countdown may come with no tap before it.
pub(super) fn open_audio_at_first_tap() {
    let preferences = use_preferences();
    on_activation(move || preferences.with_untracked(warm_up));
}

/// Plays a cue by the player's preferences. Call it within a component or one of its effects.
pub fn cue(cue: Cue) {
    play(cue, &use_preferences().read_untracked());
}

/// Sounds a cue, and vibrates with it.
pub fn play(cue: Cue, preferences: &Preferences) {
    let (hertz, note_seconds, vibration_ms): (&[f32], f64, u32) = match cue {
        Cue::Slide => (&[330.0], 0.035, 6),
        Cue::Joined => (&[587.0, 880.0], 0.08, 15),
        Cue::Count => (&[440.0], 0.15, 20),
        Cue::Go => (&[880.0], 0.3, 60),
        Cue::Row(rows) => (ROW_HERTZ.windows(2).take(rows).next_back().unwrap_or_default(), 0.12, 30),
        Cue::Rival => (&[247.0], 0.1, 0),
        Cue::Hurry => (&[660.0], 0.05, 0),
        Cue::Done => (&[523.0, 659.0, 784.0, 1047.0], 0.12, 80),
        Cue::Triumph => (&[784.0, 784.0, 1047.0, 1319.0, 1568.0], 0.16, 200),
    };
    // A shake in mid-solve answers only the player's own moves.
    if preferences.vibration && vibration_ms > 0 {
        sound::vibrate(vibration_ms);
    }
    if preferences.sound {
        sound::play(hertz, note_seconds);
    }
}
