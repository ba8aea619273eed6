//! What the browser knows of languages.

use js_sys::{Array, Intl::DisplayNames, Object, Reflect};
use leptos::prelude::window;

use super::document;

/// What a language calls itself: `Deutsch`, for `de`.
pub fn own_name(tag: &str) -> String {
    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"language".into()).ok();
    let names = DisplayNames::new(&Array::of1(&tag.into()), &options);
    let name = names.of(tag).map_or_else(|| tag.into(), String::from);
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The page's language, in the player's own region if the browser names one, since `1/2` is another day in Britain
/// than in America. Its digits and its calendar are those of the rest of the game.
pub fn for_dates() -> String {
    let page = document::language();
    let is_same_language = |tag: &String| tag.split('-').next() == page.split('-').next();
    let wanted = window().navigator().languages();
    let regional = wanted.iter().filter_map(|tag| tag.as_string()).find(is_same_language);
    regional.unwrap_or(page) + "-u-ca-gregory-nu-latn"
}
