//! `locales FROM SITE` checks and compiles each language in the folder FROM, and writes it to
//! `SITE/languages/TAG.json`. In place of English, which is inside the app, it writes the made-up language.
//! It also writes the shell's English into `SITE/index.html`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use catalog::{MADE_UP_LANGUAGE, Source, made_up};

fn write_languages(from: &Path, to: &Path) -> Result<(), String> {
    let english = locales::read(&from.join("en"))?;
    for folder in locales::paths_in(from, |path| path.is_dir())? {
        let mut tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let compiled = locales::read(&folder)?.compile(&english);
        let mut catalog = compiled.map_err(|cause| format!("{}: {cause}", folder.display()))?;
        if tag == "en" {
            tag = MADE_UP_LANGUAGE.into();
            catalog = made_up(catalog);
        }
        let json = serde_json::to_string(&catalog).expect("a catalog is plain data");
        let file = to.join(format!("languages/{tag}.json"));
        fs::write(&file, json).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    fill_shell(&english, &to.join("index.html"))
}

fn fill_shell(english: &Source, page: &Path) -> Result<(), String> {
    let failed = |error| format!("{}: {error}", page.display());
    let catalog = english.compile(english)?;
    let mut html = fs::read_to_string(page).map_err(failed)?;
    for (index, key) in english.keys().enumerate().filter(|(_, key)| key.starts_with(locales::SHELL)) {
        let words = catalog.format(index, &[], |_| String::new());
        let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        html = html.replace(&format!("{{{key}}}"), &escaped);
    }
    fs::write(page, html).map_err(failed)
}

fn main() -> ExitCode {
    let folders: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match &folders[..] {
        [from, to] => write_languages(from, to),
        _ => Err("usage: locales FROM SITE".into()),
    };
    if let Err(cause) = outcome {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
