//! A race before its countdown.

mod actions;
mod hosting;
mod seats;
mod settings;

use api::Invite;
use leptos::prelude::*;

use self::{actions::LobbyActions, hosting::Hosting, seats::Seats, settings::RaceSettings};
use crate::{
    platform::wake_lock,
    play::race::Session,
    text::{self, t},
    ui::{Frame, Invitation, Rich, SLOT},
};

/// This much of the hash shows before it is opened.
const HASH_START: usize = 8;

/// The invitation, the people, the settings and Ready.
#[component]
pub fn Lobby(
    session: Session,
    /// The link for friends. A local race has none.
    invite: Option<Invite>,
) -> impl IntoView {
    wake_lock::stay_awake();
    let code = session.view.read_untracked().code;
    // A watcher's lobby is made for a classroom's screen.
    let class =
        Signal::derive(move || if session.own_seat().is_some() { "lobby" } else { "lobby classroom" });
    let rules = move || {
        let rules = session.view.with(text::lobby::rules);
        (!rules.is_empty()).then(|| view! { <p class="watchers">{rules}</p> })
    };
    view! {
        <Frame title=t!(lobby) class>
            <h1 class="unseen">{t!(lobby)}</h1>
            {invite.map(|invite| view! { <Invitation invite code /> })}
            <Seats session />
            {move || watchers(session)}
            {rules}
            <RaceSettings session />
            <div class="folds">
                <Show when=move || session.is_host()>
                    <Hosting session />
                </Show>
                <Seal session />
            </div>
            <LobbyActions session />
        </Frame>
    }
}

fn watchers(session: Session) -> Option<impl IntoView> {
    let names: Vec<String> =
        session.view.read().watchers.iter().map(|watcher| text::isolated(&watcher.name)).collect();
    (!names.is_empty())
        .then(|| view! { <p class="watchers">{t!(lobby_watchers, names = text::list(&names))}</p> })
}

/// The hash that binds the server to the board that it has dealt.
#[component]
fn Seal(session: Session) -> impl IntoView {
    let hash = move || session.view.read().commitment.clone();
    let summary = move || {
        let start = hash().map(|hash| hash.chars().take(HASH_START).chain(['…']).collect::<String>());
        t!(lobby_sealed, start = start.unwrap_or_default())
    };
    let whole = move |_| view! { <code class="commitment">{hash}</code> };
    view! {
        <details class="fine">
            <summary>{summary}</summary>
            <Rich text=t!(lobby_sealed_hash, hash = SLOT) part=whole />
        </details>
    }
}
