//! The people in a lobby.

use leptos::prelude::*;
use race::{MemberId, SeatView};

use super::computers::AddComputer;
use crate::{
    platform::{announcer::announce, effect},
    play::race::Session,
    services::feedback::{self, Cue},
    text::{self, t},
    ui::{Each, TokenMark},
};

/// More than this many are drawn small.
const FEW: usize = 8;

/// Everybody who will race, with the player first, so that no crowd pushes them off the screen.
#[component]
pub fn Seats(session: Session) -> impl IntoView {
    let seats = Memo::new(move |_| {
        let you = session.you.get();
        let view = session.view.read();
        let others = view.seats.iter().filter(|seat| seat.id != you);
        view.seat(you).into_iter().chain(others).map(|seat| seat.id).collect::<Vec<_>>()
    });
    greet_newcomers(session, seats);
    view! {
        <div class="people" class:crowd=move || FEW < seats.read().len()>
            <ul class="seats" aria-label=t!(lobby_players)>
                <Each of=move || seats.get() key=|id: &MemberId| id.0.to_string() let:id>
                    <Person session id />
                </Each>
            </ul>
            <Show when=move || session.is_host()>
                <AddComputer session />
            </Show>
        </div>
    }
}

/// Several who come at once get one sound between them.
fn greet_newcomers(session: Session, seats: Memo<Vec<MemberId>>) {
    effect(move |before: Option<Vec<MemberId>>| {
        let now = seats.get();
        let is_new = |id: &&MemberId| before.as_ref().is_some_and(|before| !before.contains(id));
        untrack(|| {
            let newcomers = now.iter().filter(is_new).filter(|&&id| id != session.you.get());
            let greetings: Vec<_> = newcomers
                .map(|&id| Some(t!(lobby_joined, name = text::isolated(&session.name_of(id)))))
                .collect();
            if !greetings.is_empty() {
                feedback::cue(Cue::Joined);
                announce(&text::sentences(&greetings));
            }
        });
        now
    });
    // A greeting stays in the page, and may hold a name that the host has now hidden.
    let hides_names = Memo::new(move |_| session.view.read().generated_names);
    effect(move |hid: Option<bool>| {
        if hides_names.get() && hid == Some(false) {
            announce("");
        }
        hides_names.get()
    });
}

#[component]
fn Person(session: Session, id: MemberId) -> impl IntoView {
    let seat = Memo::new(move |_| session.view.read().seat(id).cloned());
    let is_own = move || session.you.get() == id;
    let marks = move || {
        let is_host = session.view.read().host == Some(id) && !session.is_local;
        let roles = [is_own().then(|| t!(mark_you)), is_host.then(|| t!(mark_host))];
        let mut marks: Vec<String> = roles.into_iter().flatten().collect();
        marks.extend(seat.get().iter().flat_map(|seat| text::lobby::marks(seat, seat.wins)));
        (!marks.is_empty()).then(|| text::list(&marks))
    };
    let state = move || match *seat.read() {
        Some(SeatView { ready: true, .. }) => ("ready", t!(seat_ready)),
        Some(SeatView { present: false, .. }) if !is_own() => ("away", t!(seat_away)),
        _ => ("waiting", t!(seat_not_ready)),
    };
    view! {
        <li class:own=is_own data-state=move || state().0>
            <TokenMark token=Signal::derive(move || session.token_of(id)) />
            <bdi class="name">{move || session.name_of(id)}</bdi>
            <small>{marks}</small>
            <span class="state">{move || state().1}</span>
        </li>
    }
}
