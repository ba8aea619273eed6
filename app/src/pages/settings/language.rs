//! The choice of a language.

use leptos::{prelude::*, task::spawn_local};
use routes::Page;

use crate::{
    platform::{
        locale,
        storage::{self, Stored},
    },
    text::{language, t},
    ui::{Link, Menu, MenuItem, Problem, Rich},
};

/// `app/loader.js` reads it. With none, the browser's choice is followed.
const KEY: &str = "tilerace.preferences.language.1";
const CHOSEN: Stored<String> = Stored::at(KEY);

/// A menu in which each language has its own name for itself. A choice reloads the page.
#[component]
pub fn LanguageMenu() -> impl IntoView {
    let chosen = CHOSEN.load();
    let choices: Vec<Option<String>> =
        [None].into_iter().chain(language::offered().into_iter().map(Some)).collect();
    let item = |choice: &Option<String>| MenuItem {
        value: choice.clone().unwrap_or_default(),
        text: choice.as_deref().map_or_else(|| t!(settings_language_auto), locale::own_name),
        is_chosen: *choice == chosen,
    };
    let items = RwSignal::new(choices.iter().map(item).collect::<Vec<_>>());
    let trouble = RwSignal::new(None);
    let latest = StoredValue::new(None);
    let choose = move |index: usize| {
        let choice = choices[index].clone();
        latest.set_value(Some(index));
        spawn_local(async move {
            let has_words = match &choice {
                Some(tag) => language::download(tag).await,
                None => true,
            };
            // Meanwhile the player may have chosen again, or gone on to a game that a reload would disturb.
            if latest.try_get_value() != Some(Some(index)) {
                return;
            }
            if has_words {
                change_to(choice);
            } else {
                trouble.set(Some(t!(settings_language_failed)));
                items.notify();
            }
        });
    };
    storage::on_change_elsewhere(KEY, reload);
    let help = |text| view! { <Link to=Page::Help text /> };
    view! {
        <label class="language">
            <span>{t!(settings_language)}</span>
            <Menu items on_choose=choose />
        </label>
        <Problem trouble />
        <p class="fine" hidden=!language::is_translated()><Rich text=t!(settings_model_made) part=help /></p>
    }
}

fn change_to(choice: Option<String>) {
    match choice {
        Some(tag) => CHOSEN.save(&tag),
        None => CHOSEN.clear(),
    }
    reload();
}

fn reload() {
    location().reload().ok();
}
