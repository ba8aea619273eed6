//! A race's end screen.

mod check;
mod onward;
mod outcome;
mod reveal;
mod series;

use leptos::prelude::*;
use race::View;

use self::{
    check::FairPlay,
    onward::Onward,
    outcome::Outcome,
    reveal::Reveal,
    series::{AllPlaces, Series},
};
use crate::{
    platform::announcer::announce,
    play::race::{OwnFinish, Session, is_unproven},
    text::{self, t},
    ui::{Frame, Keyed, Standings},
};

/// Who won, every seat's figures, the board, and the ways on.
#[component]
pub fn Results(session: Session, finish: OwnFinish) -> impl IntoView {
    let you = session.you.get_untracked();
    let name_of = Callback::new(move |seat| session.name_of(seat));
    let token_of = Callback::new(move |seat| session.token_of(seat));
    // A daily board opens at midnight.
    let is_open =
        Memo::new(move |_| session.view.read().results().is_some_and(|results| results.claim.is_some()));
    let is_unproven = is_unproven(session.id);
    let screen = view! {
        <Frame title=t!(results) class="results">
            <Outcome session finish is_open />
            <div class="figures">
                <Series session />
                <Standings race=session.view you name_of token_of />
                <AllPlaces session />
                <Notes session />
                <Keyed on=move || is_open.get() let:is_open>
                    <Reveal view=session.view.get_untracked() is_unproven />
                    {(is_open && !is_unproven).then(|| view! { <FairPlay session /> })}
                </Keyed>
            </div>
            <Keyed on=move || is_open.get() let:is_open>
                <Onward session is_open />
            </Keyed>
        </Frame>
    };
    // This comes after the frame has announced its title, so that it is what is heard.
    if let Some(headline) = untrack(|| outcome::headline(session)) {
        announce(&headline.spoken);
    }
    screen
}

/// Whatever the standings leave unexplained.
#[component]
fn Notes(session: Session) -> impl IntoView {
    let you = session.you.get_untracked();
    let view = session.view.get_untracked();
    let results = view.results()?;
    let notes = text::sentences(&[
        text::results::ending(results, session.is_led.get_untracked()),
        text::results::order(&view, &results.standings),
        charge(&view, you).map(|time| t!(results_charged, time = text::time(time))),
    ]);
    let is_unsaved =
        move || !session.is_local && session.view.read().results().is_some_and(|results| !results.saved);
    let counting = move || {
        let view = session.view.read();
        text::results::counting(&view, view.results()?, you).filter(|_| !session.is_local)
    };
    Some(view! {
        {(!notes.is_empty()).then(|| view! { <p class="fine endnotes">{notes}</p> })}
        {untrack(|| unsent(session)).map(|unsent| view! { <p class="warning">{unsent}</p> })}
        <p class="saving" class:unsaved=is_unsaved role="status">{counting}</p>
    })
}

/// Says so if this device has moves that the result lacks.
fn unsent(session: Session) -> Option<String> {
    let own = session.own.get_untracked()?;
    let counted = session.own_seat()?.progress?.moves;
    // A host who ends the race moves its limit back, and the moves that were made since are not missed.
    let limit = session.view.read().settings.time_limit_ms;
    let made = if session.is_led.get() { session.moves_by(limit) } else { own.moves };
    let moves = made.checked_sub(counted).filter(|&moves| moves > 0)?;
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
