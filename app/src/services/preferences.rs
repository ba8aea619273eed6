//! How the player likes the board to look and to answer.

use leptos::prelude::*;
use puzzle::Direction;
use serde::{Deserialize, Serialize};

use crate::platform::{document, effect, storage::Shared};

const KEY: &str = "tilerace.preferences.1";
/// In the order of `Direction::ALL`.
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/// Everything on the Settings page. A field that was not stored takes its default, so adding one needs
/// no new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    pub colours: Colours,
    pub glide_ms: u32,
    /// How much of its room the board of a game takes.
    pub board_percent: u32,
    pub sound: bool,
    pub vibration: bool,
    /// Touching a tile waits for a swipe, and does not slide it at once.
    #[serde(rename = "swipe_only")]
    pub swipe_first: bool,
    /// A mouse slides the tiles that it passes over.
    pub hover: bool,
    pub arrows_move_tile: bool,
    /// The keys that work beside the arrows, in the order of `Direction::ALL`.
    pub keys: [Key; 4],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            colours: Colours::Rows,
            glide_ms: 90,
            board_percent: 100,
            sound: true,
            vibration: true,
            swipe_first: false,
            hover: false,
            arrows_move_tile: false,
            keys: ['W', 'S', 'A', 'D']
                .map(|letter| Key { code: format!("Key{letter}"), label: letter.into() }),
        }
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Light,
    Dark,
    #[serde(other)]
    Auto,
}

/// Which tiles share a colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colours {
    Fringe,
    Plain,
    #[serde(other)]
    Rows,
}

/// A key of the keyboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    /// Its place on the keyboard, which does not change with the layout or with Shift.
    pub code: String,
    pub label: String,
}

impl Preferences {
    /// The way that a key moves the gap, if it is one of ours.
    pub fn gap_direction(&self, code: &str) -> Option<Direction> {
        let arrow = ARROWS.iter().position(|arrow| *arrow == code);
        let pointed = Direction::ALL[arrow.or_else(|| self.keys.iter().position(|key| key.code == code))?];
        Some(if self.arrows_move_tile { pointed.opposite() } else { pointed })
    }

    /// Has a key point this way. If it pointed another, the two keys trade places.
    pub fn bind(&mut self, direction: Direction, key: Key) {
        if let Some(other) = self.keys.iter().position(|bound| bound.code == key.code) {
            self.keys.swap(direction as usize, other);
        }
        self.keys[direction as usize] = key;
    }

    /// Hands the looks to the style sheets.
    fn apply(&self) {
        let theme = match self.theme {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let colours = match self.colours {
            Colours::Rows => "rows",
            Colours::Fringe => "fringe",
            Colours::Plain => "plain",
        };
        document::set_root_attribute("data-theme", theme);
        document::choose_theme_colour((self.theme != Theme::Auto).then_some(theme));
        document::set_root_attribute("data-colours", colours);
        document::set_style_variable("--glide", &format!("{}ms", self.glide_ms));
        document::set_style_variable("--board-percent", &self.board_percent.to_string());
    }
}

pub(super) fn provide() {
    let preferences = Shared::<Preferences>::at(KEY);
    effect(move || preferences.read().apply());
    provide_context(preferences);
}

/// The player's preferences. An edit of them is saved, and shows at once in every tab.
pub fn use_preferences() -> Shared<Preferences> {
    expect_context()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_preferences_keep_their_names_and_take_defaults_for_the_rest() {
        let stored = r#"{"theme":"dark","colours":"from a later release","swipe_only":true}"#;
        let read: Preferences = json::read(stored.as_bytes()).unwrap();
        assert_eq!(read, Preferences { theme: Theme::Dark, swipe_first: true, ..Preferences::default() });
    }

    #[test]
    fn a_key_that_is_bound_again_trades_places() {
        let mut preferences = Preferences::default();
        preferences.bind(Direction::Left, Key { code: "KeyD".into(), label: "D".into() });
        assert_eq!(preferences.gap_direction("KeyD"), Some(Direction::Left));
        assert_eq!(preferences.gap_direction("KeyA"), Some(Direction::Right));
        preferences.arrows_move_tile = true;
        assert_eq!(preferences.gap_direction("ArrowUp"), Some(Direction::Down));
        assert_eq!(preferences.gap_direction("KeyQ"), None);
    }
}
