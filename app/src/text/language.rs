//! Chooses the player's language. English is built in, and every other is a file of the build.

use super::catalog;
use crate::platform::{document, files};

const ENGLISH: &str = "en";

/// `pt`, of `pt-BR`.
fn without_region(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}

/// The first of the `wanted` languages that is `offered`, for that very region or else for any.
fn choose<'a>(wanted: &[String], offered: &[&'a str]) -> Option<&'a str> {
    wanted.iter().find_map(|wanted| {
        let exact = offered.iter().find(|tag| tag.eq_ignore_ascii_case(wanted));
        exact.or_else(|| offered.iter().find(|tag| without_region(tag) == without_region(wanted))).copied()
    })
}

/// Loads the language that the browser asks for. The app stays in English if that file does not come.
pub async fn load() {
    let translations = document::root_attribute("data-languages");
    let offered: Vec<&str> = [ENGLISH].into_iter().chain(translations.split(' ')).collect();
    let Some(tag) = choose(&document::languages(), &offered).filter(|&tag| tag != ENGLISH) else { return };
    if let Some(json) = files::fetch_text(&document::build_file(&format!("languages/{tag}.json"))).await
        && let Ok(translation) = json::read(json.as_bytes())
    {
        document::set_root_attribute("lang", tag);
        catalog::set(translation);
    }
}

#[test]
fn the_first_wanted_language_that_is_offered_is_chosen() {
    let chosen = |wanted: &[&str]| {
        let wanted: Vec<String> = wanted.iter().map(|&tag| tag.into()).collect();
        choose(&wanted, &["en", "de", "en-XA", "pt-BR"])
    };
    assert_eq!(chosen(&["fi", "de-AT", "en"]), Some("de"));
    assert_eq!(chosen(&["pt"]), Some("pt-BR"));
    assert_eq!(chosen(&["en-GB", "de"]), Some("en"));
    assert_eq!(chosen(&["en-xa"]), Some("en-XA"));
    assert_eq!(chosen(&["fi"]), None);
}
