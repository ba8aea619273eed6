//! The choice of a language.

use leptos::{prelude::*, task::spawn_local};
use routes::Page;

use crate::{
    platform::{locale, storage::Stored},
    text::{language, t},
    ui::{Link, Menu, MenuItem, Problem, Rich},
};

/// `app/loader.js` reads it. With none, the browser's choice is followed.
const CHOSEN: Stored<String> = Stored::at("tilerace.preferences.language.1");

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
    let choose = move |index: usize| {
        let choice = choices[index].clone();
        spawn_local(async move {
            if !change_to(choice).await {
                trouble.try_set(Some(t!(settings_language_failed)));
                items.notify();
            }
        });
    };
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

/// Changes nothing, and says so, unless the language's words can be had.
async fn change_to(choice: Option<String>) -> bool {
    match choice {
        Some(tag) if language::download(&tag).await => CHOSEN.save(&tag),
        Some(_) => return false,
        None => CHOSEN.clear(),
    }
    location().reload().is_ok()
}
