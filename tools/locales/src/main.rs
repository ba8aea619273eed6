//! `locales FROM SITE` checks each language in the folder FROM. It writes its words to `SITE/languages/TAG.json`,
//! and `SITE/index.html` in those words to `SITE/pages/TAG.html`. Then it leaves `index.html` itself in English.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use catalog::{Catalog, MADE_UP_LANGUAGE, Source, made_up};
use serde_json::json;

/// The shell's words, by key.
type Shell<'a> = BTreeMap<&'a str, String>;

fn write(file: &Path, text: &str) -> Result<(), String> {
    fs::write(file, text).map_err(|error| format!("{}: {error}", file.display()))
}

fn shell_of<'a>(language: &Source, english: &'a Source) -> Result<Shell<'a>, String> {
    let keys = english.keys().filter(|key| key.starts_with(locales::SHELL));
    keys.map(|key| Ok((key, language.say(key, &[])?))).collect()
}

/// The loader reads the shell's words from it, and the app the messages.
fn write_words(site: &Path, tag: &str, shell: &Shell, messages: &Catalog) -> Result<(), String> {
    let words = json!({ "shell": shell, "messages": messages });
    write(&site.join(format!("languages/{tag}.json")), &words.to_string())
}

fn page_in(template: &str, tag: &str, shell: &Shell) -> String {
    let mut page = template.replace("{language}", tag);
    for (key, words) in shell {
        let escaped = html_escape::encode_double_quoted_attribute(words);
        page = page.replace(&format!("{{{key}}}"), &escaped);
    }
    page
}

fn write_languages(from: &Path, site: &Path) -> Result<(), String> {
    let index = site.join("index.html");
    let template = fs::read_to_string(&index).map_err(|error| format!("{}: {error}", index.display()))?;
    let english = locales::read(&from.join("en"))?;
    for folder in locales::paths_in(from, |path| path.is_dir())? {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let language = locales::read(&folder)?;
        let messages =
            language.compile(&english).map_err(|cause| format!("{}: {cause}", folder.display()))?;
        let shell = shell_of(&language, &english)?;
        write_words(site, &tag, &shell, &messages)?;
        write(&site.join(format!("pages/{tag}.html")), &page_in(&template, &tag, &shell))?;
    }
    let shell = shell_of(&english, &english)?;
    write_words(site, MADE_UP_LANGUAGE, &shell, &made_up(english.compile(&english)?))?;
    write(&index, &page_in(&template, "en", &shell))
}

fn main() -> ExitCode {
    let folders: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match &folders[..] {
        [from, site] => write_languages(from, site),
        _ => Err("usage: locales FROM SITE".into()),
    };
    if let Err(cause) = outcome {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
