//! A race's page, from joining to its end screen.

mod invite;
mod live;
mod lobby;
mod remembered;
mod rivals;
mod session;
mod settings;

use api::{ApiError, Invite, Joined};
use leptos::prelude::*;
use race::{
    Code, MemberId, Phase, RaceId, Refusal, View, Watching,
    client::{Arrival, Connection},
};

pub use self::{invite::qr, remembered::seal_of, session::Session};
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

#[derive(Clone)]
pub struct Seating {
    pub you: MemberId,
    view: View,
    arrival: Arrival,
    /// `None` if the server was not reached, and the rest is from memory.
    invite: Option<Invite>,
}

impl Seating {
    pub fn sit(self) -> Session {
        let session = Session::start(self.you, self.view, self.arrival);
        if self.invite.is_none() {
            session.doubt_clock();
        }
        session
    }
}

pub async fn join(id: RaceId) -> Result<Seating, ApiError> {
    let asked = clock::now();
    let (you, view, server, invite) = match named(|name| call(api::JoinRace { race: id, name })).await {
        Ok(Joined { you, view, invite, now }) => (you, view, now, Some(invite)),
        // A reload with no connection must not stop a race.
        Err(error) => {
            let (you, view, now) =
                remembered::table_of(id).filter(|_| error.lasting().is_none()).ok_or(error)?;
            (you, view, now, None)
        }
    };
    let answered = clock::now();
    let asked = if invite.is_some() { asked } else { answered };
    Ok(Seating {
        you,
        view,
        arrival: Arrival { server, asked, answered, jitter: random_bits() as u8 },
        invite,
    })
}

pub fn race_page(id: RaceId) -> AnyView {
    ask("A race", move || join(id), table)
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Lobby,
    Live,
    Results,
    Replaced,
    Refused(Refusal),
}

fn table(seating: Seating) -> AnyView {
    let (invite, session) = (seating.invite.clone(), seating.sit());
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
    view! { {switch(move || screen.get(), show)} {connection(session)} }.into_any()
}

fn connection(session: Session) -> AnyView {
    let state = move || match session.connection.get() {
        Connection::Reconnecting => ("down", "Reconnecting…"),
        Connection::Polling => ("slow", "Slow link"),
        Connection::Connecting => ("slow", "Connecting…"),
        Connection::Online => ("up", "Online"),
        Connection::Replaced | Connection::Refused(_) => ("", ""),
    };
    view! { <p class="connection" data-state=move || state().0 role="status">{changing(move || state().1)}</p> }.into_any()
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
