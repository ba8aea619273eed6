//! A sentence with markup in the middle of it.

use leptos::prelude::*;

/// Fill a placeholder with this to have [`Rich`] put markup in its place. A player's name goes in so,
/// and is then never searched for brackets.
pub const SLOT: &str = "[]";

/// The words before the brackets, within them, and after them.
fn split(text: &str) -> [&str; 3] {
    let (before, rest) = text.split_once('[').unwrap_or((text, ""));
    let (within, after) = rest.split_once(']').unwrap_or((rest, ""));
    [before, within, after]
}

/// The message without its brackets, for a screen reader.
pub fn unmarked(text: &str) -> String {
    split(text).concat()
}

/// A whole message of which one part is marked up, so that each language can put that part where it likes.
#[component]
pub fn Rich<View: IntoView + 'static>(
    /// The message, with [square brackets] round the part, or [`SLOT`] in its place.
    text: String,
    /// Makes the part's markup, from the words within the brackets.
    part: impl FnOnce(String) -> View,
) -> impl IntoView {
    let [before, within, after] = split(&text).map(String::from);
    // Leptos would show an empty text as a space.
    let [before, after] = [before, after].map(|words| (!words.is_empty()).then_some(words));
    (before, part(within).into_any(), after)
}

#[test]
fn the_marked_part_may_stand_anywhere_or_be_missing() {
    assert_eq!(split("in your [profile]."), ["in your ", "profile", "."]);
    assert_eq!(split("[] wants a rematch."), ["", "", " wants a rematch."]);
    assert_eq!(split("no part"), ["no part", "", ""]);
}
