//! How the player likes the board to look and to answer.

mod page;

use leptos::prelude::*;
use puzzle::Direction;
use serde::{Deserialize, Serialize};

pub use self::page::settings_page;
use crate::platform::storage::Stored;

const STORED: Stored<Preferences> = Stored::at("tilerace.preferences.1");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Key {
    /// Its place on the keyboard, which does not change with the layout or with Shift.
    pub code: String,
    pub label: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// These two name a choice in the style sheets.
    pub theme: String,
    pub colours: String,
    pub glide_ms: u32,
    pub sound: bool,
    pub vibration: bool,
    /// Touching a tile waits for a swipe, and does not slide it at once.
    pub swipe_only: bool,
    pub hover: bool,
    pub arrows_move_tile: bool,
    /// Beside the arrows, in the order of `Direction::ALL`.
    pub keys: [Key; 4],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: "auto".into(),
            colours: "rows".into(),
            glide_ms: 90,
            sound: true,
            vibration: true,
            swipe_only: false,
            hover: false,
            arrows_move_tile: false,
            keys: ["W", "S", "A", "D"]
                .map(|letter| Key { code: format!("Key{letter}"), label: letter.into() }),
        }
    }
}

impl Preferences {
    /// The way that a key points.
    pub fn direction_of(&self, code: &str) -> Option<Direction> {
        let arrow =
            ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].iter().position(|arrow| *arrow == code);
        arrow.or_else(|| self.keys.iter().position(|key| key.code == code)).map(|index| Direction::ALL[index])
    }
}

thread_local! {
    static PREFERENCES: ArcRwSignal<Preferences> = ArcRwSignal::new(STORED.load().unwrap_or_default());
}

/// Without following later changes.
pub fn now() -> Preferences {
    PREFERENCES.with(GetUntracked::get_untracked)
}

fn followed() -> Preferences {
    PREFERENCES.with(Get::get)
}

fn change(edit: impl FnOnce(&mut Preferences)) {
    PREFERENCES.with(|preferences| preferences.update(edit));
    STORED.save(&now());
    apply();
}

/// Hands the looks to the style sheets.
pub fn apply() {
    let Some(root) = document().document_element() else { return };
    let preferences = now();
    root.set_attribute("data-theme", &preferences.theme).ok();
    root.set_attribute("data-colours", &preferences.colours).ok();
    if let Some(body) = document().body() {
        web_sys::HtmlElement::style(&body)
            .set_property("--glide", &format!("{}ms", preferences.glide_ms))
            .ok();
    }
}
