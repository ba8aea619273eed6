//! Ready, and the other buttons at the foot of a lobby.

use api::Change;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::{
    pages::race::host_controls::LedPeople,
    platform::effect,
    play::race::Session,
    text::{self, t},
    ui::Actions,
};

/// The buttons change under the finger, so for this long they take no second tap.
const DOUBLE_TAP_MS: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Watching,
    NotReady,
    Ready,
}

#[component]
pub fn LobbyActions(
    session: Session,
    /// Whether there are too few players for Ready to start anything.
    lacks_rival: Memo<bool>,
) -> impl IntoView {
    let role = Memo::new(move |_| match session.own_seat() {
        None => Role::Watching,
        Some(seat) if seat.ready => Role::Ready,
        Some(_) => Role::NotReady,
    });
    let main_text = move || match role.get() {
        Role::Watching => t!(lobby_sit),
        Role::NotReady => t!(lobby_ready),
        Role::Ready => t!(lobby_undo_ready),
    };
    let is_deaf = RwSignal::new(false);
    let timer = StoredValue::new_local(None::<Timeout>);
    let go_deaf = move || {
        is_deaf.set(true);
        timer.set_value(Some(Timeout::new(DOUBLE_TAP_MS, move || is_deaf.set(false))));
    };
    // On a slow link the second tap comes late too, just as the first has taken effect.
    effect(move || {
        if role.get() == Role::Ready {
            go_deaf();
        }
    });
    let press_main = move |_| {
        if is_deaf.get_untracked() {
            return;
        }
        go_deaf();
        match role.get_untracked() {
            Role::Watching => session.change(Change::Sit(true)),
            Role::NotReady => session.set_ready(true),
            Role::Ready => session.set_ready(false),
        }
    };
    let start = move |_| {
        if !is_deaf.get_untracked() {
            session.change(Change::Start);
        }
    };
    let is_main = move || role.get() != Role::Ready && !lacks_rival.get();
    let deafness = move || is_deaf.get().then_some("true");
    // Once all are ready, the race starts by itself.
    let can_start = move || {
        let view = session.view.read();
        let ready = view.seats.iter().filter(|seat| seat.ready).count();
        (view.least_seats..view.seats.len()).contains(&ready)
            && session.is_host()
            && role.get() != Role::NotReady
    };
    let waiting_for = move || {
        why_watching(session).unwrap_or_else(|| {
            text::lobby::waiting_for(&session.view.read(), session.you.get(), session.is_local)
        })
    };
    let is_shut_out = move || role.get() == Role::Watching && !session.can_sit();
    view! {
        <Actions trouble=session.trouble>
            <p class="hint" role="status">{waiting_for}</p>
            <button class="button" class:primary=is_main hidden=is_shut_out aria-disabled=deafness on:click=press_main>
                {main_text}
            </button>
            <button class="button primary" hidden=move || !can_start() aria-disabled=deafness on:click=start>
                {t!(lobby_start)}
            </button>
        </Actions>
    }
}

/// A host who watches is told what the race waits for, like any other.
fn why_watching(session: Session) -> Option<String> {
    text::lobby::watching(&session.view.read(), &session.scene.read(), session.you.get())
        .filter(|_| !session.is_host())
}

/// At a led table the host has the buttons, and everybody else only waits.
#[component]
pub fn LedActions(session: Session) -> impl IntoView {
    let has_pupils = move || session.scene.read().counts.playing > 0;
    let line = move || match (session.is_host(), has_pupils()) {
        (true, true) => None,
        (true, false) => Some(t!(lead_needs_players)),
        (false, _) => why_watching(session).or_else(|| Some(t!(lead_host_starts))),
    };
    let is_locked = move || session.view.read().locked;
    let start = move || match session.table().filter(|table| table.series.is_some()) {
        Some(table) => t!(lead_start_round, round = table.round),
        None => t!(lead_start),
    };
    let is_guest = move || !session.is_host();
    view! {
        <Actions trouble=session.trouble>
            <p class="hint" role="status">{line}</p>
            <LedPeople session />
            <button class="quiet" hidden=is_guest on:click=move |_| session.change(Change::Lock(!is_locked()))>
                {move || if is_locked() { t!(lead_unlock) } else { t!(lead_lock) }}
            </button>
            <button
                class="button primary"
                hidden=is_guest
                disabled=move || !has_pupils()
                on:click=move |_| session.change(Change::Start)
            >
                {start}
            </button>
            <button
                class="button primary"
                hidden=move || session.is_host() || !session.can_sit()
                on:click=move |_| session.change(Change::Sit(true))
            >
                {t!(lobby_sit)}
            </button>
        </Actions>
    }
}
