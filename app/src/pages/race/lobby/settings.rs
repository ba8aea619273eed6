//! A race's goal and settings: one line in the lobby, and a sheet with all the rest.

use api::Change;
use leptos::prelude::*;
use puzzle::Board;
use race::{
    Settings,
    table::{Order, SERIES_LENGTHS},
};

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
    let sit = move |wanted| {
        session.change(Change::Sit(wanted));
        is_open.set(false);
    };
    let can_play_too = move || session.is_leading() && session.can_sit();
    let summary = move || {
        let settings = text::lobby::summary(settings.get());
        text::table::round(session.table())
            .map_or(settings.clone(), |round| t!(series_summary, settings, round))
    };
    view! {
        <div class="card race-line">
            <Keyed on=move || size.get() children=|size| view! { <BoardView position=Board::done(size) /> } />
            <p>
                <b>{t!(lobby_goal)}</b>
                <small>{summary}</small>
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
            <button
                class="button"
                hidden=move || session.is_local || session.own_seat().is_none()
                on:click=move |_| sit(false)
            >
                {t!(lobby_watch)}
            </button>
            <button class="button" hidden=move || !can_play_too() on:click=move |_| sit(true)>{t!(lead_play)}</button>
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
            <summary>{t!(fair_play)}</summary>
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
            {(!session.is_local).then(|| view! { <Series session /> })}
        </div>
    }
}

#[component]
fn Series(session: Session) -> impl IntoView {
    // A series has at least three races, so 0 can stand for none.
    let rounds = Memo::new(move |_| session.table().and_then(|table| table.series).unwrap_or(0));
    let items = Signal::derive(move || {
        session.trouble.track();
        let item = |choice: u32| MenuItem {
            value: choice.to_string(),
            text: t!(series_length, rounds = choice),
            is_chosen: choice == rounds.get(),
        };
        [0].into_iter().chain(SERIES_LENGTHS).map(item).collect()
    });
    let choose = move |index: usize| {
        session.order(Order::Series(index.checked_sub(1).map(|index| SERIES_LENGTHS[index])));
    };
    view! {
        <label>
            <span>{t!(series)}</span>
            <Menu items on_choose=choose disabled=move || !session.is_host() />
        </label>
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
