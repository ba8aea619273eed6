//! Chooses the screen for a race's state.

use leptos::prelude::*;
use race::{Occasion, Phase, Refusal, client::Connection};
use routes::Page;

use super::{live::Live, lobby::Lobby, results::Results, seeking::LookingForRivals};
use crate::{
    pages::parts::DeadEnd,
    platform::effect,
    play::race::{OwnFinish, Seating, Session},
    services::navigation::use_navigator,
    text::t,
    ui::{Confetti, Keyed, Link, Notice, Waiting},
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    /// A local race waits for nothing but its board.
    Dealing,
    Seeking,
    Lobby,
    Live,
    Results,
    OtherTab,
    /// The host of a led table has removed the player, or deleted the table.
    Removed,
    Closed,
    Refused(Refusal),
}

fn screen_for(session: Session, finish: OwnFinish) -> Screen {
    let table = session.led_table();
    match (session.phase.get(), session.connection.get()) {
        (Phase::Lobby, _) if table.is_some_and(|table| table.is_closed) => Screen::Closed,
        _ if table.is_some() && session.is_removed() => Screen::Removed,
        // The last to finish see their board in order too.
        (Phase::Ended, _) if finish.is_waving.get() => Screen::Live,
        (Phase::Ended, _) => Screen::Results,
        (_, Connection::Refused(refusal)) => Screen::Refused(refusal),
        (_, Connection::Replaced) => Screen::OtherTab,
        (Phase::Countdown | Phase::Live | Phase::Settling, _) => Screen::Live,
        (Phase::Lobby, _) => {
            let view = session.view.read();
            let is_all_ready =
                view.seats.len() >= view.least_seats && view.seats.iter().all(|seat| seat.ready);
            if view.occasion == Occasion::Quick {
                Screen::Seeking
            } else if session.is_local && is_all_ready {
                Screen::Dealing
            } else {
                Screen::Lobby
            }
        }
    }
}

/// Sits down at a race, and shows each of its screens in turn.
#[component]
pub fn Screens(seating: Seating) -> impl IntoView {
    let invite = seating.invite.clone();
    let session = Session::start(seating);
    let finish = OwnFinish::follow(session);
    if !session.is_local {
        stay_with_table(session);
    }

    let screen = Memo::new(move |_| screen_for(session, finish));
    let show = move |screen| {
        let invite = invite.clone();
        Ok(match screen {
            Screen::Dealing => view! { <Waiting text=t!(lobby_dealing) /> }.into_any(),
            Screen::Seeking => view! { <LookingForRivals session /> }.into_any(),
            Screen::Lobby => view! { <Lobby session invite /> }.into_any(),
            Screen::Live => view! { <Live session finish invite /> }.into_any(),
            Screen::Results => view! { <Results session finish /> }.into_any(),
            Screen::OtherTab => view! { <OtherTab session /> }.into_any(),
            Screen::Removed => shut_out(t!(table_removed), t!(table_removed_cause)),
            Screen::Closed => shut_out(t!(table_closed), t!(table_closed_cause)),
            Screen::Refused(refusal) => return Err(DeadEnd::Refused(refusal)),
        })
    };
    view! {
        <Keyed on=move || screen.get() children=show />
        <Show when=move || finish.is_triumph.get()>
            <Confetti />
        </Show>
        {(!session.is_local).then(|| view! { <ConnectionState session /> })}
    }
}

/// Whoever is at a led table goes on with it, and has its link as their address, so that a reload finds it too.
fn stay_with_table(session: Session) {
    let navigator = use_navigator();
    let next = session.follow_next_race();
    let table = Memo::new(move |_| session.led_table().map(|table| table.id));
    effect(move || match (next.get(), table.get()) {
        (Some(next), _) => navigator.redirect(Page::Race(next)),
        (None, Some(table)) => navigator.rename(Page::Table(table)),
        (None, None) => navigator.rename(Page::Race(session.id)),
    });
}

fn shut_out(title: String, detail: String) -> AnyView {
    view! { <Notice title detail><Link class="button" to=Page::Home text=t!(go_home) /></Notice> }.into_any()
}

#[component]
fn OtherTab(session: Session) -> impl IntoView {
    view! {
        <Notice title=t!(other_tab) detail=t!(other_tab_cause)>
            <button class="button primary" on:click=move |_| session.take_back()>{t!(other_tab_take_back)}</button>
        </Notice>
    }
}

/// Says nothing while all is well.
#[component]
fn ConnectionState(session: Session) -> impl IntoView {
    let state = move || match session.connection.get() {
        Connection::Online => Some(("up", None)),
        Connection::Connecting => Some(("opening", Some(t!(connection_connecting)))),
        Connection::Polling => Some(("slow", Some(t!(connection_slow)))),
        Connection::Reconnecting => Some(("down", Some(t!(connection_reconnecting)))),
        Connection::Replaced | Connection::Refused(_) => None,
    };
    view! {
        <p class="connection" translate="no" data-state=move || state().map(|(look, _)| look) role="status">
            {move || state().and_then(|(_, words)| words)}
        </p>
    }
}
