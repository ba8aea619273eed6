//! The languages in which the server can send the app's page, and word a link's preview.

use std::{
    collections::BTreeSet,
    sync::{LazyLock, OnceLock},
};

use axum::http::{HeaderMap, Uri, header};
use catalog::Source;
use rust_embed::Embed;

/// The catalog's files, in a folder for each language.
#[derive(Embed)]
#[folder = "../locales"]
struct Locales;

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let tags: BTreeSet<String> =
        Locales::iter().filter_map(|path| Some(path.split_once('/')?.0.into())).collect();
    tags.into_iter().map(|tag| Language { tag, messages: OnceLock::new() }).collect()
});

pub struct Language {
    /// Its folder's name, such as `pt-BR`.
    pub tag: String,
    /// They are read when somebody first asks for the language.
    messages: OnceLock<Source>,
}

/// Cuts a tag such as `pt-BR` down to `pt`.
fn without_region(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}

impl Language {
    /// The language of a tag, whatever its region.
    fn find(tag: &str) -> Option<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| without_region(&language.tag).eq_ignore_ascii_case(without_region(tag)))
    }

    /// The language that a browser most wants, or else English.
    pub fn of_browser(request: &HeaderMap) -> &'static Self {
        let accepted = request.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        let wanted = accept_language::parse(accepted.unwrap_or_default());
        wanted.iter().find_map(|tag| Self::find(tag)).or_else(|| Self::find("en")).expect("English is there")
    }

    /// The language that a link's sender has put in it, as `?lang=de`.
    pub fn of_link(link: &Uri) -> Option<&'static Self> {
        Self::find(link.query()?.split('&').find_map(|pair| pair.strip_prefix("lang="))?)
    }

    /// A message, with a text for each of its placeholders.
    pub fn say(&self, key: &str, texts: &[(&str, &str)]) -> String {
        let messages = self.messages.get_or_init(|| self.read());
        messages.say(key, texts).expect("the app's build checks that each language has English's messages")
    }

    fn read(&self) -> Source {
        let folder = format!("{}/", self.tag);
        let paths = Locales::iter().filter(|path| path.starts_with(&folder) && path.ends_with(".ftl"));
        let files = paths.filter_map(|path| Locales::get(&path));
        let text: String =
            files.map(|file| String::from_utf8_lossy(&file.data).into_owned() + "\n").collect();
        Source::parse(&text).expect("the app's build has read the same files")
    }

    #[cfg(test)]
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }
}

#[test]
fn the_most_wanted_language_that_is_there_is_chosen() {
    let chosen = |accepted: &str| {
        let request = HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, accepted.parse().unwrap())]);
        Language::of_browser(&request).tag.as_str()
    };
    assert_eq!(chosen("fi, en;q=0.5, de-AT;q=0.8"), "de");
    assert_eq!(["PT", "zh-CN", "en-GB,de"].map(chosen), ["pt-BR", "zh-Hans", "en"]);
    assert_eq!(["", "*", "fi", ";q=,,q", "../de", "fi;q=NaN,sv;q=1"].map(chosen), ["en"; 6]);
}
