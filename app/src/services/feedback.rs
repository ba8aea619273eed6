//! Quiet sounds and vibration, each if the player has left it on.

use leptos::prelude::*;

use super::preferences::{Preferences, use_preferences};
use crate::platform::{events::on_activation, sound};

/// A moment that the player hears and feels.
#[derive(Clone, Copy)]
pub enum Cue {
    Slide,
    Count,
    Go,
    Done,
}

/// Opens the audio device, which is too slow to leave until the first move.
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

/// Sounds a cue, and vibrates with it.
pub fn play(cue: Cue, preferences: &Preferences) {
    let (hertz, note_seconds, vibration_ms): (&[f32], f64, u32) = match cue {
        Cue::Slide => (&[330.0], 0.035, 6),
        Cue::Count => (&[440.0], 0.15, 20),
        Cue::Go => (&[880.0], 0.3, 60),
        Cue::Done => (&[523.0, 659.0, 784.0, 1047.0], 0.12, 80),
    };
    if preferences.vibration {
        sound::vibrate(vibration_ms);
    }
    if preferences.sound {
        sound::play(hertz, note_seconds);
    }
}
