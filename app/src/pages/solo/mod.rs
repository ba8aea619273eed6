//! `/solo/SIZE/SHUFFLE` and `/b/BOARD`

mod controls;
mod message;
mod solves;
mod tools;

use leptos::{ev, prelude::*};
use puzzle::{Board, Dealt, Run, Shuffle, Size};
use race::{Figure, Refusal, record::Kind};

use self::{controls::Controls, message::Message, solves::Solves, tools::Tools};
use super::parts::DeadEnd;
use crate::{
    platform::{
        document::use_window_size,
        events::{is_aimed_at, is_shortcut, listen},
    },
    play::solo::Solo,
    services::{feedback, journal::seals, preferences::use_preferences, solver::use_solver},
    text::{self, t},
    ui::{Confetti, FaceDownBoard, Keyed, PlayableBoard},
};

/// Freshly dealt boards, one after another.
#[component]
pub fn SoloPage(size: Size, shuffle: Shuffle) -> impl IntoView {
    view! { <Game solo=Solo::dealt((size, shuffle)) /> }
}

/// A board from a link, which is practice.
#[component]
pub fn BoardPage(
    board: Board,
    /// Its seed, if the link gave one.
    dealt: Option<Dealt>,
) -> impl IntoView {
    if seals::is_todays(board) {
        return Err(DeadEnd::Refused(Refusal::DailySealed));
    }
    Ok(view! { <Game solo=Solo::known(board, dealt) /> })
}

/// A game alone, whatever led to it.
#[component]
pub(super) fn Game(solo: Solo) -> impl IntoView {
    use_preferences().with_untracked(feedback::warm_up);
    listen(ev::keydown, move |key| {
        if key.code() == "Space" && !is_aimed_at(&key, "button, input, select") && !is_shortcut(&key) {
            key.prevent_default();
            if !key.repeat() {
                solo.deal_next();
            }
        }
    });
    let verdict = Memo::new(move |_| solo.verdict());
    let is_feat =
        move || solo.aid.read().is_none() && verdict.read().as_ref().is_some_and(|verdict| verdict.is_feat);
    let is_best = Memo::new(move |_| verdict.read().as_ref().is_some_and(|verdict| verdict.best.is_some()));
    // A game that was over as the page opened has had its confetti.
    let old_news = solo.game.with_untracked(|game| game.is_finished().then_some(game.id));
    let is_new_best = Memo::new(move |_| is_best.get() && old_news != Some(solo.game.read().id));
    let window = use_window_size();
    let has_room_for_solves = Memo::new(move |_| window.get().is_large() && window.get().is_wide());
    let is_paused = Memo::new(move |_| solo.game.read().is_paused());
    view! {
        <main class="live solo" translate="no" class:finished=move || verdict.read().is_some() class:feat=is_feat>
            <Tools solo />
            <div class="panel">
                <Controls solo />
                <Message solo verdict />
                <Keyed on=move || has_room_for_solves.get() let:has_room_for_solves>
                    {solo.sessions.filter(|_| has_room_for_solves).map(|sessions| view! { <Solves sessions /> })}
                </Keyed>
            </div>
            <Score solo />
            <div class="arena">
                <Keyed on=move || is_paused.get() let:is_paused>
                    <Arena solo is_paused />
                </Keyed>
            </div>
            <Show when=move || is_new_best.get()>
                <Confetti />
            </Show>
        </main>
    }
}

#[component]
fn Arena(solo: Solo, is_paused: bool) -> impl IntoView {
    if is_paused {
        let size = solo.game.read_untracked().board().size();
        return view! {
            <FaceDownBoard size />
            <div class="paused">
                <button class="button primary" on:click=move |_| solo.toggle_pause()>{t!(resume)}</button>
            </div>
        }
        .into_any();
    }
    view! {
        <PlayableBoard
            position=move || solo.on_board()
            hint=move || solo.hint().map(Run::from)
            destinations=Signal::derive(move || solo.advice().map(|advice| advice.destinations()).unwrap_or_default())
            on_slide=Callback::new(move |run| solo.slide(run))
        />
    }
    .into_any()
}

/// The clock, Fewest or Par, and the count of moves.
#[component]
fn Score(solo: Solo) -> impl IntoView {
    let solver = use_solver();
    let clock = move || {
        if solo.game.read().is_finished() { text::time(solo.time()) } else { text::clock(solo.time()) }
    };
    let figures = Memo::new(move |_| {
        let game = solo.game.read();
        Some((Figure::from(game.claim()?), game.par_beaten_by().map(|route| route.len())))
    });
    let claim = move || match figures.get() {
        Some((Figure { kind, moves }, Some(own))) => t!(solo_par_beaten, kind, moves, own),
        Some((figure, None)) => text::figure(figure),
        None if solver.has_failed() => t!(solo_no_solver),
        None => t!(solo_working),
    };
    let is_fewest = move || figures.get().is_some_and(|(figure, _)| figure.kind == Kind::Fewest);
    view! {
        <div class="score">
            <div>
                <b class="clock">{clock}</b>
                <span class="claim" class:fewest=is_fewest>{claim}</span>
                <span class="moves">{move || text::moves(solo.game.read().moves())}</span>
            </div>
        </div>
    }
}
