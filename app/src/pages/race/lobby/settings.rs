//! A race's goal and settings: one line in the lobby, and a sheet with all the rest.

use api::Change;
use leptos::prelude::*;
use puzzle::Board;
use race::Settings;

use super::hosting::Hosting;
use crate::{
    play::race::{Session, choices},
    text::{self, t},
    ui::{BoardView, Keyed, Menu, MenuItem, Rich, SLOT, Sheet},
};

/// The finished board and what wins. It opens the settings, which the host can change and the others can read.
#[component]
pub fn RaceLine(
    session: Session,
    /// What else the sheet holds.
    children: Children,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let settings = Memo::new(move |_| session.view.read().settings);
    let size = Memo::new(move |_| settings.get().size);
    let opener = move || if session.is_host() { t!(lobby_change) } else { t!(lobby_more) };
    let watch = move |_| {
        session.change(Change::Sit(false));
        is_open.set(false);
    };
    view! {
        <div class="card race-line">
            <Keyed on=move || size.get() children=|size| view! { <BoardView position=Board::done(size) /> } />
            <p>
                <b>{t!(lobby_goal)}</b>
                <small>{move || text::lobby::summary(settings.get())}</small>
            </p>
            <button class="quiet" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{opener}</button>
        </div>
        <Sheet title=t!(lobby_settings) is_open trouble=session.trouble>
            <RaceSettings session />
            <p class="fine">{t!(lobby_shuffle_meaning)}</p>
            {children()}
            <Show when=move || session.is_host()>
                <Hosting session />
            </Show>
            <button class="button" hidden=move || session.is_local || session.own_seat().is_none() on:click=watch>
                {t!(lobby_watch)}
            </button>
            <FairPlay session />
        </Sheet>
    }
}

/// The hash that binds the server to the board that it has dealt.
#[component]
fn FairPlay(session: Session) -> impl IntoView {
    let hash =
        move |_| view! { <code class="commitment">{move || session.view.read().commitment.clone()}</code> };
    view! {
        <details class="fair-play">
            <summary>{t!(lobby_fair_play)}</summary>
            <p class="fine"><Rich text=t!(lobby_sealed_hash, hash = SLOT) part=hash /></p>
        </details>
    }
}

#[component]
fn RaceSettings(session: Session) -> impl IntoView {
    let shuffle = |choice: Settings| t!(shuffle_name, shuffle = choice.shuffle);
    let time_limit = |choice: Settings| text::duration(choice.time_limit_ms);
    let wait = |choice: Settings| choice.wait_ms.map_or_else(|| t!(lobby_wait_for_everyone), text::duration);
    view! {
        <div class="settings">
            <Setting session label=t!(size) choices=choices::sizes words=|choice| choice.size.to_string() />
            <Setting session label=t!(lobby_time_limit) choices=choices::time_limits words=time_limit />
            <Setting session label=t!(lobby_wait) choices=choices::waits words=wait />
            <Setting session label=t!(shuffle) choices=choices::shuffles words=shuffle />
        </div>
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
            <span>{label}</span>
            <Menu items on_choose=choose disabled=move || !session.is_host() />
        </label>
    }
}
