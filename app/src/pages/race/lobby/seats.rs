//! The people in a lobby.

use api::Change;
use leptos::prelude::*;
use race::{MemberId, SeatView};

use crate::{
    play::race::Session,
    services::player,
    text::{self, t},
    ui::Confirm,
};

/// The player's own row, then a row for each other seat.
#[component]
pub fn Seats(session: Session) -> impl IntoView {
    let others = move || {
        let you = session.you.get();
        session.view.read().seats.iter().map(|seat| seat.id).filter(|&id| id != you).collect::<Vec<_>>()
    };
    view! {
        <ul class="seats" aria-label=t!(lobby_seats)>
            <OwnRow session />
            <For each=others key=|&id| id let:id>
                <RivalRow session id />
            </For>
        </ul>
    }
}

/// Who a member is, then what there is to say of their seat. There may be nothing.
fn marks(who: &[Option<String>], seat: Option<SeatView>) -> Option<String> {
    let mut marks: Vec<String> = who.iter().flatten().cloned().collect();
    marks.extend(seat.iter().flat_map(|seat| text::lobby::marks(seat, seat.wins)));
    (!marks.is_empty()).then(|| text::list(&marks))
}

#[component]
fn State(
    /// A watcher has none.
    seat: Memo<Option<SeatView>>,
) -> impl IntoView {
    let is_ready = move || seat.read().as_ref().is_some_and(|seat| seat.ready);
    let state = move || match *seat.read() {
        None => t!(seat_watching),
        Some(SeatView { ready: true, .. }) => t!(seat_ready),
        Some(SeatView { present: false, .. }) => t!(seat_away),
        Some(_) => t!(seat_not_ready),
    };
    view! { <span class="state" class:ready=is_ready>{state}</span> }
}

#[component]
fn RivalRow(session: Session, id: MemberId) -> impl IntoView {
    let seat = Memo::new(move |_| session.view.read().seat(id).cloned());
    let name = move || seat.get().map(|seat| text::names::of_seat(&seat)).unwrap_or_default();
    let host = move || (session.view.read().host == Some(id)).then(|| t!(mark_host));
    view! {
        <li>
            <bdi class="name">{name}</bdi>
            <small>{move || marks(&[host()], seat.get())}</small>
            <Show when=move || session.is_host()>
                <Confirm
                    text="×".into()
                    warning=move || t!(lobby_remove_warning, name = text::isolated(&name()))
                    agree=t!(lobby_remove_agree)
                    label=move || t!(lobby_remove, name = name())
                    on_confirm=move || session.change(Change::Remove(id))
                />
            </Show>
            <State seat />
        </li>
    }
}

/// The number that tells two of one name apart is the table's, and not part of what was typed.
fn without_number(shown: String) -> String {
    let typed = player::NAME.load().map(String::from);
    typed.filter(|typed| shown.ends_with(&format!(") {typed}"))).unwrap_or(shown)
}

#[component]
fn OwnRow(session: Session) -> impl IntoView {
    let seat = Memo::new(move |_| session.own_seat());
    // This is a memo so that a snapshot does not wipe what is being typed.
    let name = Memo::new(move |_| session.view.read().name(session.you.get()).unwrap_or_default().to_owned());
    let host = move || (session.is_host() && !session.is_local).then(|| t!(mark_host));
    view! {
        <li class="own">
            <input
                class="name"
                aria-label=t!(your_name)
                dir="auto"
                autocomplete="nickname"
                spellcheck="false"
                enterkeyhint="done"
                disabled=move || session.view.read().generated_names
                prop:value=move || without_number(name.get())
                on:change=move |changed| session.rename(&event_target_value(&changed))
            />
            <small>{move || marks(&[Some(t!(mark_you)), host()], seat.get())}</small>
            <State seat />
        </li>
    }
}
