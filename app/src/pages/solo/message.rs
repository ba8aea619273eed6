//! What a game alone says above its board.

use leptos::prelude::*;

use crate::{
    platform::{announcer::announce, effect},
    play::solo::{Solo, Verdict, why_practice},
    services::solver::{Solver, use_solver},
    text::{self, t},
    ui::{JournalWarning, Rich, SolverRetry, unmarked},
};

/// The verdict, or else what the help is doing, or else whether the game counts.
#[component]
pub fn Message(solo: Solo, verdict: Memo<Option<Verdict>>) -> impl IntoView {
    let solver = use_solver();
    effect(move || {
        if let Some(verdict) = verdict.get() {
            let game = solo.game.read_untracked();
            let figures = t!(verdict_spoken, time = text::time(game.time(0)), moves = game.moves());
            announce(&text::sentences(&[Some(figures), Some(verdict.headline), verdict.best]));
        }
    });
    effect(move || {
        if let Some(hint) = hint(solo) {
            announce(&text::sentences(&[reason(solo).as_deref().map(unmarked), Some(hint)]));
        }
    });
    let detail = move || {
        aid_news(solo, solver)
            .or_else(|| verdict.get().map(|verdict| verdict.detail))
            .or_else(|| news(solo, solver))
    };
    let time = move || verdict.read().is_some().then(|| text::seconds(solo.game.read_untracked().time(0)));
    let why = move || reason(solo).map(|text| view! { <Rich text part=|text| view! { <b>{text}</b> } /> });
    let best = move || Some(view! { <b class="new-best">{verdict.get()?.best?}</b> });
    view! {
        <div class="message">
            <p class="time" aria-hidden="true">{time}</p>
            <p class="headline">{move || verdict.get().map(|verdict| verdict.headline)}</p>
            <p class="reason">{why}</p>
            <p class:cue=move || solo.hint().is_some()>{best} {detail}</p>
            <SolverRetry />
            <JournalWarning />
        </div>
    }
}

fn reason(solo: Solo) -> Option<String> {
    solo.advice().as_ref().map(text::coach::reason)
}

fn hint(solo: Solo) -> Option<String> {
    let direction = solo.hint()?;
    let tile = text::board::tile_that_goes(solo.game.read().position(), direction)?;
    Some(t!(solo_slide, tile, direction))
}

fn aid_news(solo: Solo, solver: Solver) -> Option<String> {
    if solo.aid.read().is_none() || solver.has_failed() {
        return None;
    }
    if solo.has_hint_failed() {
        return Some(t!(coach_failed));
    }
    let showing = solo.shown_moves().map(|(nth, moves)| t!(solo_showing, nth, moves));
    Some(hint(solo).or(showing).unwrap_or_else(|| t!(solo_looking)))
}

fn news(solo: Solo, solver: Solver) -> Option<String> {
    let game = solo.game.read();
    if game.claim().is_none() && solver.has_failed() {
        return Some(t!(solo_no_solver_cause));
    }
    game.practice().map(why_practice).or_else(|| (game.moves() == 0).then(|| t!(solo_clock_waits)))
}
