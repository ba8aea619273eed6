//! A race's end screen.

mod check;
mod onward;
mod reveal;

use api::{By, Leaderboard, Period};
use leptos::prelude::*;
use race::{Settings, View};
use routes::Page;

use self::{check::CheckSection, onward::Onward, reveal::Reveal};
use crate::{
    platform::announcer::announce,
    play::race::{Session, is_unproven},
    services::journal::local_races,
    text::{self, t},
    ui::{Frame, Keyed, Link, Standings},
};

/// Who won, every seat's figures, the board, and the ways on.
#[component]
pub fn Results(session: Session) -> impl IntoView {
    let you = session.you.get_untracked();
    // A name may be deleted while this is on show, and the ratings may come late.
    let headline = move || {
        session.view.with(|view| Some(text::results::headline(view, &view.results()?.standings, you)))
    };
    let saving = move || {
        if session.is_local {
            return Some(t!(saving_local));
        }
        session.view.with(|view| Some(text::results::saving(view, view.results()?, you)))
    };
    // A daily board opens at midnight.
    let is_open =
        Memo::new(move |_| session.view.read().results().is_some_and(|results| results.claim.is_some()));
    let ending = session.view.read_untracked().results().and_then(text::results::ending);
    let charge = session.view.with_untracked(|view| charge(view, you));
    let unsent = unsent(session);
    let is_unproven = is_unproven(session.id);
    let screen = view! {
        <Frame title=t!(results) class="results">
            <p class="flag still"></p>
            <h1>{move || headline().map(|headline| headline.shown)}</h1>
            <p class="hint">{ending}</p>
            <Standings race=session.view you />
            {charge.map(|time| view! { <p class="hint">{t!(results_charged, time = text::time(time))}</p> })}
            {unsent.map(|unsent| view! { <p class="warning">{unsent}</p> })}
            <p class="saving" role="status">{saving}</p>
            <Keyed on=move || is_open.get() let:is_open>
                {is_open.then(|| view! { <Links session /> })}
                <Reveal view=session.view.get_untracked() is_unproven />
                {(is_open && !is_unproven).then(|| view! { <CheckSection session /> })}
                <Onward session is_open />
            </Keyed>
        </Frame>
    };
    // This comes after the frame has announced its title, so that it is what is heard.
    if let Some(headline) = untrack(headline) {
        announce(&headline.spoken);
    }
    screen
}

/// Says so if this device has moves that the result lacks.
fn unsent(session: Session) -> Option<String> {
    let own = session.own.get_untracked()?;
    let counted = session.own_seat()?.progress?.moves;
    let moves = own.moves.checked_sub(counted).filter(|&moves| moves > 0)?;
    Some(if own.position.is_done() {
        t!(results_finish_unsent, moves)
    } else {
        t!(results_moves_unsent, moves)
    })
}

/// What was added to a seat's time, if its finish was slow to arrive.
fn charge(view: &View, seat: race::MemberId) -> Option<u32> {
    let finish = view.results()?.standings.iter().find(|row| row.seat == seat)?.finish?;
    (finish.charged_ms > 0).then_some(finish.charged_ms)
}

#[component]
fn Links(session: Session) -> impl IntoView {
    let subject = local_races::subject_of(session.id);
    let Settings { size, shuffle, .. } = session.view.read_untracked().settings;
    let leaderboard = Page::Leaderboard(Leaderboard { size, shuffle, by: By::Rating, period: Period::All });
    let is_rated = !session.view.read_untracked().friendly;
    view! {
        <nav class="row">
            <Link class="button" to=Page::Replay(subject) text=t!(replay) />
            <Link class="button" to=Page::Review(subject) text=t!(review) />
            {is_rated.then(|| view! { <Link class="button" to=leaderboard text=t!(leaderboard) /> })}
        </nav>
    }
}
