//! The languages that the game has. `app/loader.js` chooses one and loads it, before the app starts.

use catalog::MADE_UP_LANGUAGE;

use crate::platform::{document, files};

const ENGLISH: &str = "en";

/// The tag of each language that a player can choose, such as `pt-BR`.
pub fn offered() -> Vec<String> {
    let tags = document::root_attribute("data-languages");
    tags.split(' ').filter(|&tag| tag != MADE_UP_LANGUAGE).map(String::from).collect()
}

/// The tag of the language on the screen. The native tests have no page, and are in English.
fn tag() -> String {
    if cfg!(test) { ENGLISH.into() } else { document::language() }
}

/// The folder of the source code that holds the words on the screen.
pub fn folder() -> String {
    format!("./locales/{}", tag())
}

/// Whether the words on the screen are a translation.
pub fn is_translated() -> bool {
    tag() != ENGLISH
}

/// Downloads a language's words, so that a reload will find them. Says whether they came.
pub async fn download(tag: &str) -> bool {
    files::fetch_text(&document::build_file(&format!("languages/{tag}.json"))).await.is_some()
}

/// A link to send to a friend. A chat's preview of it is in the sender's language, as their message is. Whoever
/// opens it still gets their own.
pub fn link_to_send(url: &str) -> String {
    if is_translated() { format!("{url}?lang={}", tag()) } else { url.into() }
}
