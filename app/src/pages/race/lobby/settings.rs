//! A race's settings, which the host can change and the others can read.

use api::Change;
use leptos::prelude::*;
use race::Settings;

use crate::{
    play::race::{Session, choices},
    text::{self, t},
    ui::{Menu, MenuItem},
};

#[component]
pub fn RaceSettings(session: Session) -> impl IntoView {
    let shuffle = |choice: Settings| t!(lobby_shuffle_name, shuffle = choice.shuffle);
    let time_limit = |choice: Settings| text::duration(choice.time_limit_ms);
    let wait = |choice: Settings| choice.wait_ms.map_or_else(|| t!(lobby_wait_for_everyone), text::duration);
    view! {
        <section class="settings" aria-label=t!(lobby_settings)>
            <Setting session label=t!(size) choices=choices::sizes words=|choice| choice.size.to_string() />
            <Setting session label=t!(shuffle) choices=choices::shuffles words=shuffle />
            <Setting session label=t!(lobby_time_limit) choices=choices::time_limits words=time_limit />
            <Setting session label=t!(lobby_wait) choices=choices::waits words=wait />
        </section>
    }
}

#[component]
fn Setting(
    session: Session,
    label: String,
    /// Gives the settings that each line of the menu would make of the present ones.
    choices: fn(Settings) -> Vec<Settings>,
    /// Gives the words for one line.
    words: fn(Settings) -> String,
) -> impl IntoView {
    // This is a memo so that a snapshot does not close an open menu.
    let settings = Memo::new(move |_| session.view.read().settings);
    let items = Signal::derive(move || {
        // A change that was refused must not stay on show.
        session.trouble.track();
        let now = settings.get();
        let item = |choice| MenuItem { value: words(choice), text: words(choice), is_chosen: choice == now };
        choices(now).into_iter().map(item).collect()
    });
    let choose =
        move |index: usize| session.change(Change::Configure(choices(settings.get_untracked())[index]));
    view! {
        <label>
            <small>{label}</small>
            <Menu items on_choose=choose disabled=move || !session.is_host() />
        </label>
    }
}
