//! A race's page, from joining to its end screen.

mod invite;
mod live;
mod lobby;
mod rivals;
mod session;
mod settings;

use api::{ApiError, Joined};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};
use race::{Code, Phase, RaceId, Refusal, Watching, client::Connection};

pub use self::session::Session;
use crate::{
    frame::{dead_end, frame, switch, waiting},
    home, page,
    platform::storage,
    results,
};

const RETRY_MS: u32 = 2_000;

/// Asks until the server answers, and shows what `then` makes of the answer.
fn ask<T, F>(question: impl Fn() -> F + 'static, then: impl Fn(T) -> AnyView + Send + 'static) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    F: Future<Output = Result<T, ApiError>>,
{
    let answer = RwSignal::new(None);
    spawn(async move {
        loop {
            let answered = question().await.map_err(|error| error.refusal);
            let is_final = !matches!(answered, Err(None));
            if is_final || answer.with_untracked(Option::is_none) {
                answer.set(Some(answered));
            }
            if is_final {
                break;
            }
            TimeoutFuture::new(RETRY_MS).await;
        }
    });
    let show = move |answer| match answer {
        None => waiting("Finding the race…"),
        Some(Err(None)) => waiting("A race needs a connection. Still trying…"),
        Some(Err(Some(refusal))) => refused(refusal),
        Some(Ok(answer)) => then(answer),
    };
    switch(move || answer.get(), show)
}

pub fn code_page(code: Code) -> AnyView {
    ask(
        move || api::find_race(code),
        |race| {
            page::redirect(&page::race_path(race));
            ().into_any()
        },
    )
}

pub fn race_page(id: RaceId) -> AnyView {
    ask(move || api::join_race(id, storage::NAME.load()), table)
}

pub fn unknown_race() -> AnyView {
    let content = view! {
        <main class="middle">
            <h1>"No such race"</h1>
            <p class="hint">"The link may be cut short, or the race may be long over."</p>
            {home::ways_in()}
        </main>
    };
    frame("No such race", content.into_any())
}

fn refused(refusal: Refusal) -> AnyView {
    match refusal {
        Refusal::UnknownRace => unknown_race(),
        other => dead_end("You cannot join this race", other.to_string()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Lobby,
    Live,
    Results,
    Replaced,
    Refused(Refusal),
}

fn table(Joined { you, view, invite }: Joined) -> AnyView {
    let session = Session::start(you, view);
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
    let is_cut_off =
        move || session.connection.get() == Connection::Reconnecting && screen.get() != Screen::Results;
    view! {
        {switch(move || screen.get(), show)}
        <p class="toast" role="status">{move || is_cut_off().then_some("Reconnecting…")}</p>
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
