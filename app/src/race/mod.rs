//! A race's page, from joining to its end screen.

mod invite;
mod live;
mod lobby;
mod rivals;
mod session;
mod settings;

use api::{ApiError, Joined};
use leptos::prelude::*;
use race::{
    Code, Phase, RaceId, Refusal, Watching,
    client::{Arrival, Connection},
};

pub use self::{invite::qr, session::Session};
use crate::{
    asking::{ask, refused},
    frame::{changing, frame, switch},
    page,
    platform::{clock, random_bits, server::call, storage},
    results,
};

pub fn code_page(code: Code) -> AnyView {
    ask(
        "A race",
        move || call(api::FindRace { code }),
        |race| {
            page::redirect(&page::race_path(race));
            ().into_any()
        },
    )
}

/// Calls with the player's name, or without it if the server has come to allow only shorter ones.
pub async fn named<T, F>(with: impl Fn(Option<race::Name>) -> F) -> Result<T, ApiError>
where
    F: Future<Output = Result<T, ApiError>>,
{
    let mut name = storage::NAME.load();
    loop {
        match with(name.take()).await {
            Err(error) if error.refusal == Some(Refusal::NameTooLong) => storage::NAME.clear(),
            answer => return answer,
        }
    }
}

pub fn race_page(id: RaceId) -> AnyView {
    let join = move || async move {
        let asked = clock::now();
        let joined = named(|name| call(api::JoinRace { race: id, name })).await?;
        let arrival =
            Arrival { server: joined.now, asked, answered: clock::now(), jitter: random_bits() as u8 };
        Ok((joined, arrival))
    };
    ask("A race", join, table)
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Lobby,
    Live,
    Results,
    Replaced,
    Refused(Refusal),
}

fn table((Joined { you, view, invite, .. }, arrival): (Joined, Arrival)) -> AnyView {
    let session = Session::start(you, view, arrival);
    let screen = Memo::new(move |_| match (session.connection.get(), session.phase.get()) {
        (_, Phase::Ended) => Screen::Results,
        (Connection::Refused(refusal), _) => Screen::Refused(refusal),
        (Connection::Replaced, _) => Screen::Replaced,
        (_, Phase::Lobby) => Screen::Lobby,
        _ => Screen::Live,
    });
    let show = move |screen| match screen {
        Screen::Lobby => lobby::lobby(session, invite.clone()),
        Screen::Live => live::live(session),
        Screen::Results => results::end_screen(session),
        Screen::Replaced => replaced(session),
        Screen::Refused(refusal) => refused(refusal),
    };
    let state = move || match (screen.get(), session.connection.get()) {
        (Screen::Lobby | Screen::Live, Connection::Reconnecting) => ("down", "Reconnecting…"),
        (Screen::Lobby | Screen::Live, Connection::Polling) => ("slow", "Slow link"),
        (Screen::Lobby | Screen::Live, Connection::Connecting) => ("slow", "Connecting…"),
        (Screen::Lobby | Screen::Live, _) => ("up", "Online"),
        _ => ("", ""),
    };
    view! {
        {switch(move || screen.get(), show)}
        <p class="connection" data-state=move || state().0 role="status">{changing(move || state().1)}</p>
    }
    .into_any()
}

fn replaced(session: Session) -> AnyView {
    let content = view! {
        <main class="middle">
            <h1>"Open in another tab"</h1>
            <p class="hint">"You have one seat, and the newer tab has it."</p>
            <button class="button primary" on:click=move |_| session.take_back()>"Play here"</button>
        </main>
    };
    frame("Open in another tab", content.into_any())
}

fn why_watching(why: Watching) -> &'static str {
    match why {
        Watching::Chose => "You are watching this race.",
        Watching::CameLate => "The race had started, so you are watching.",
        Watching::TableFull => "The table was full, so you are watching.",
        Watching::Absent => "You were away, so you are watching.",
        Watching::Removed => "The host freed your seat, so you are watching.",
        Watching::NotReady => "The race started before you were ready, so you are watching.",
    }
}
