//! Ready, and the other buttons at the foot of a lobby.

use api::Change;
use leptos::prelude::*;

use crate::{
    play::race::Session,
    text::{self, t},
    ui::Actions,
};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Watching,
    NotReady,
    Ready,
}

#[component]
pub fn LobbyActions(session: Session) -> impl IntoView {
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
    let press_main = move |_| match role.get_untracked() {
        Role::Watching => session.change(Change::Sit(true)),
        Role::NotReady => session.set_ready(true),
        Role::Ready => session.set_ready(false),
    };
    let can_watch = move || !session.is_local && role.get() == Role::NotReady;
    // Once all are ready, the race starts by itself.
    let can_start = move || {
        let view = session.view.read();
        let ready = view.seats.iter().filter(|seat| seat.ready).count();
        (view.least_seats..view.seats.len()).contains(&ready)
            && session.is_host()
            && role.get() != Role::NotReady
    };
    let waiting_for =
        move || text::lobby::waiting_for(&session.view.read(), session.you.get(), session.is_local);
    view! {
        <Actions trouble=session.trouble>
            <p class="hint" role="status">{waiting_for}</p>
            <button class="button" class:primary=move || role.get() != Role::Ready on:click=press_main>
                {main_text}
            </button>
            <button class="quiet" hidden=move || !can_watch() on:click=move |_| session.change(Change::Sit(false))>
                {t!(lobby_watch)}
            </button>
            <button class="button primary" hidden=move || !can_start() on:click=move |_| session.change(Change::Start)>
                {t!(lobby_start)}
            </button>
        </Actions>
    }
}
