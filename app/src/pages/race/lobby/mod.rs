//! A race before its countdown.

mod actions;
mod computers;
mod hosting;
mod own;
mod seats;
mod settings;

use api::Invite;
use leptos::prelude::*;
use routes::Page;

use self::{
    actions::{LedActions, LobbyActions},
    own::OwnLooks,
    seats::Seats,
    settings::RaceLine,
};
use crate::{
    pages::parts::WarmUpBoard,
    platform::{events::every, wake_lock},
    play::race::Session,
    services::journal::seat,
    text::{self, t},
    ui::{Frame, Invitation, Link},
};

const NOTE_EVERY_MS: u32 = 30_000;

/// For a host, the invitation and the people. For a guest, who invites them and a board to warm up on.
#[component]
pub fn Lobby(
    session: Session,
    /// The link for friends. A local race has none.
    invite: Option<Invite>,
) -> impl IntoView {
    wake_lock::stay_awake();
    keep_way_back(session);
    // A watcher may be the screen that a room joins from, so they have the invitation as a host does.
    let is_guest =
        Memo::new(move |_| session.is_local || (!session.is_host() && session.own_seat().is_some()));
    // Whoever only leads has their name in the sheet, since the room has no need of it.
    let only_leads = Memo::new(move |_| session.is_leading() && session.own_seat().is_none());
    let class = Signal::derive(move || match (is_guest.get(), session.is_leading()) {
        (true, _) => "lobby guest",
        (false, false) => "lobby inviting",
        (false, true) => "lobby inviting leading",
    });
    let heading = move || match (session.is_led.get(), is_guest.get()) {
        (true, true) => t!(lead_you_are_in),
        (true, false) => t!(lead_count_in, players = session.seat_count()),
        (false, _) => text::lobby::heading(&session.view.read(), session.you.get(), session.is_local),
    };
    let own_looks_if = move |is_wanted: bool| is_wanted.then(|| view! { <OwnLooks session /> });
    let code = session.view.read_untracked().code;
    let invite = StoredValue::new(invite);
    // Until a rival has come, the main thing is to invite one, and not to be ready.
    let lacks_rival = Memo::new(move |_| session.view.with(|view| view.seats.len() < view.least_seats));
    let invitation_if = move |is_wanted: bool| {
        invite
            .get_value()
            .filter(|_| is_wanted)
            .map(|invite| view! { <Invitation invite code is_main=lacks_rival /> })
    };
    let notes = move || {
        let scene = session.scene.read();
        let has_scored = scene.table.is_some_and(|table| table.round > 1);
        let own = session.own_score().filter(|_| has_scored);
        let own = own.map(|own| text::table::own_standing(&own, scene.counts.scored));
        Some(text::sentences(&[own, text::lobby::notes(&session.view.read(), &scene)]))
            .filter(|notes| !notes.is_empty())
    };
    let actions = if session.is_led.get_untracked() {
        view! { <LedActions session /> }.into_any()
    } else {
        view! { <LobbyActions session lacks_rival /> }.into_any()
    };
    let help = view! { <Link class="quiet" to=Page::Help text=t!(help) /> };
    view! {
        <Frame title=t!(lobby) class corner=help.into_any()>
            <h1>{heading}</h1>
            {move || invitation_if(!is_guest.get())}
            <Seats session />
            <p class="lobby-notes">{notes}</p>
            {move || own_looks_if(!only_leads.get())}
            <RaceLine session>
                {move || invitation_if(is_guest.get())}
                {move || own_looks_if(only_leads.get())}
            </RaceLine>
            <Show when=move || is_guest.get()>
                <WarmUpBoard is_before_race=true />
            </Show>
            {actions}
        </Frame>
    }
}

/// Lets home lead back here, as it must when a phone closes the app while its host is sending the link.
fn keep_way_back(session: Session) {
    if session.is_local {
        return;
    }
    seat::note_lobby(session.id);
    every(NOTE_EVERY_MS, move || seat::note_lobby(session.id));
}
