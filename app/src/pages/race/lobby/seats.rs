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
        let mut others: Vec<_> = view.seats.iter().map(|seat| seat.id).filter(|&seat| seat != you).collect();
        // A led table shows the people arriving, so whoever has just come finds their name at the top.
        if session.is_led.get() {
            others.reverse();
        }
        view.seat(you).map(|_| you).into_iter().chain(others).collect::<Vec<_>>()
    });
    let unseen = move || session.seat_count().saturating_sub(seats.read().len());
    greet_newcomers(session, seats);
    view! {
        <div class="people" class:crowd=move || FEW < seats.read().len() || session.is_led.get()>
            <ul class="seats" aria-label=t!(lobby_players)>
                <Each of=move || seats.get() key=|id: &MemberId| id.0.to_string() let:id>
                    <Person session id />
                </Each>
            </ul>
            <small class="unshown" hidden=move || unseen() == 0>{move || t!(track_more, players = unseen())}</small>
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
            // A led table would have every phone in the room chime for every comer.
            if !greetings.is_empty() && (!session.is_led.get() || session.is_host()) {
                feedback::cue(Cue::Joined);
                announce(&text::sentences(&greetings));
            } else if before.as_ref().is_some_and(|before| before.len() > now.len()) {
                // A greeting stays in the page, and may be of somebody whom the host has now removed.
                announce("");
            }
        });
        now
    });
    // A greeting may also hold a name that the host has now hidden.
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
        // A series has its points to show instead.
        let counts_wins = session.table().is_none_or(|table| table.series.is_none());
        marks.extend(
            seat.get()
                .iter()
                .flat_map(|seat| text::lobby::marks(seat, if counts_wins { seat.wins } else { 0 })),
        );
        (!marks.is_empty()).then(|| text::list(&marks))
    };
    let state = move || match *seat.read() {
        Some(SeatView { ready: true, .. }) if !session.is_led.get() => ("ready", t!(seat_ready)),
        Some(SeatView { present: false, .. }) if !is_own() => ("away", t!(seat_away)),
        _ if session.is_led.get() => ("in", String::new()),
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
