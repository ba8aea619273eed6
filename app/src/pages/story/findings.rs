//! The review's chips: the solves, their worst losses, and the changes of lead.

use leptos::prelude::*;
use puzzle::review::Loss;

use super::chart::colour_of;
use crate::{
    play::story::{LISTED, Lead, Moment, Review, Trace},
    services::solver::use_solver,
    text::{self, t},
    ui::SolverRetry,
};

/// A chip for each solve, which opens its worst moment.
#[component]
pub fn SolveChips(review: Review, on_choose: Callback<Moment>) -> impl IntoView {
    let chip = move |(nth, solve): (usize, &Trace)| {
        let is_shown = move || (review.shown.get().solve == nth).to_string();
        let choose = move |_| on_choose.run(untrack(|| review.worst_moment(nth)));
        view! {
            <button class="chip" data-line=colour_of(nth) aria-pressed=is_shown on:click=choose>
                <i></i>
                <bdi class="name">{solve.name.clone()}</bdi>
            </button>
        }
    };
    let solves = &review.story.read_value().solves;
    view! {
        <div class="chips seats-row" role="group" aria-label=t!(review_seats) hidden=solves.len() == 1>
            {solves.iter().enumerate().map(chip).collect_view()}
        </div>
    }
}

/// Where the shown solve lost most, and where the lead changed, once all is measured.
#[component]
pub fn Findings(review: Review, on_choose: Callback<Moment>) -> impl IntoView {
    let solver = use_solver();
    let failure = move || {
        solver.has_failed().then(|| view! { <p class="problem">{t!(review_no_solver)}</p> <SolverRetry /> })
    };
    view! {
        <Show when=move || review.is_measured.get() fallback=move || failure>
            {move || losses(review, on_choose)}
            {move || lead_changes(review, on_choose)}
        </Show>
    }
}

#[component]
fn Chip(review: Review, moment: Moment, text: String, on_choose: Callback<Moment>) -> impl IntoView {
    let is_shown = move || (review.shown.get() == moment).to_string();
    view! { <button class="chip" aria-pressed=is_shown on:click=move |_| on_choose.run(moment)>{text}</button> }
}

fn summary(solve: &Trace, losses: &[Loss], is_exact: bool) -> String {
    let name = text::isolated(&solve.name);
    if solve.times.is_empty() {
        return t!(losses_no_move, name);
    }
    let moves: u32 = losses.iter().map(|loss| loss.lost).sum();
    match (losses, is_exact) {
        ([], true) => t!(losses_none, name),
        ([], false) => t!(losses_none_bound, name),
        (_, true) => t!(losses_some, name, moves),
        (_, false) => t!(losses_some_bound, name),
    }
}

fn losses(review: Review, on_choose: Callback<Moment>) -> impl IntoView {
    let solve = review.shown.get().solve;
    let losses = review.losses(solve);
    let chip = |loss: &Loss| {
        let change = if review.is_exact { -(loss.lost as i32) } else { loss.lost as i32 - loss.moves as i32 };
        let text = t!(losses_chip, nth = loss.after + 1, change = text::change(change));
        let moment = Moment { solve, after: loss.after };
        view! { <Chip review moment text on_choose /> }
    };
    view! {
        <p class="lost">{summary(&review.story.read_value().solves[solve], &losses, review.is_exact)}</p>
        <div class="chips">{losses.iter().take(LISTED).map(chip).collect_view()}</div>
    }
}

fn lead_changes(review: Review, on_choose: Callback<Moment>) -> Option<impl IntoView> {
    let leads = review.leads.get();
    let (first, changes) = leads.split_first()?;
    let name = |lead: &Lead| text::isolated(&review.story.read_value().solves[lead.solve].name);
    let summary = match changes.len() {
        0 => t!(lead_kept, name = name(first)),
        changes @ ..=LISTED => t!(lead_changes, changes),
        changes => t!(lead_last_changes, changes),
    };
    let chip = |lead: &Lead| {
        let moment = lead.slip?;
        let text = t!(lead_chip, time = text::time(lead.time), name = name(lead));
        Some(view! { <Chip review moment text on_choose /> })
    };
    let latest = &changes[changes.len().saturating_sub(LISTED)..];
    Some(view! {
        <p class="leads">{summary}</p>
        <div class="chips">{latest.iter().filter_map(chip).collect_view()}</div>
        <p class="fine" hidden=changes.is_empty()>{t!(lead_note)}</p>
    })
}
