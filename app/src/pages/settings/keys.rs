//! Binds the keys that work beside the arrows.

use leptos::{ev, prelude::*};
use puzzle::Direction;

use crate::{
    platform::events::{blur_target, listen},
    services::preferences::{Key, use_preferences},
    text::t,
    ui::Problem,
};

/// The page or the browser needs every key whose code starts so.
const RESERVED: [&str; 9] =
    ["Arrow", "Space", "Enter", "NumpadEnter", "Shift", "Control", "Alt", "Meta", "Unidentified"];

/// A button for each direction, which takes the next key that is pressed.
#[component]
pub fn Keys() -> impl IntoView {
    let preferences = use_preferences();
    let waiting = RwSignal::new(None::<Direction>);
    let trouble = RwSignal::new(None);
    listen(ev::keydown, move |key| {
        let Some(direction) = waiting.get_untracked() else { return };
        waiting.set(None);
        let code = key.code();
        if code == "Escape" || code == "Tab" {
            return;
        }
        key.prevent_default();
        if code.is_empty() || RESERVED.iter().any(|reserved| code.starts_with(reserved)) {
            return trouble.set(Some(t!(keys_reserved)));
        }
        preferences.edit(|all| all.bind(direction, Key { code, label: key.key().to_ascii_uppercase() }));
        // The next press of that key is for the trial board.
        blur_target(&key);
    });
    let button = move |direction: Direction| {
        let text = move || {
            if waiting.get() == Some(direction) {
                t!(keys_waiting, direction)
            } else {
                t!(keys_bound, direction, key = preferences.read().keys[direction as usize].label)
            }
        };
        let press = move |_| {
            waiting.set(Some(direction));
            trouble.set(None);
        };
        view! { <button class="button" on:click=press>{text}</button> }
    };
    view! {
        <fieldset class="keys" translate="no">
            <legend>{t!(keys)}</legend>
            {Direction::ALL.into_iter().map(button).collect_view()}
        </fieldset>
        <Problem trouble />
    }
}
