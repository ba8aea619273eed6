//! Turns keys into runs.

use leptos::{ev, prelude::*};
use puzzle::{Board, Run};

use crate::{
    platform::events::{blur_target, is_aimed_at, is_shortcut, listen},
    services::preferences::use_preferences,
};

/// Plays the arrows and the player's own keys, for as long as the calling component lives.
pub fn listen_to_keys(position: Signal<Board>, slide: Callback<Run>) {
    let preferences = use_preferences();
    listen(ev::keydown, move |key| {
        if is_shortcut(&key) || is_aimed_at(&key, "input, select, textarea, dialog *, .keys *") {
            return;
        }
        // A number pad's arrows are known only by what they mean.
        let direction = preferences.with_untracked(|chosen| {
            chosen.gap_direction(&key.code()).or_else(|| chosen.gap_direction(&key.key()))
        });
        let Some(direction) = direction else { return };
        key.prevent_default();
        // Whoever plays has left the last button, and Space should not press it again.
        if is_aimed_at(&key, "button, a") {
            blur_target(&key);
        }
        if !key.repeat()
            && let Some(run) = position.get_untracked().arrow(direction)
        {
            slide.run(run);
        }
    });
}
