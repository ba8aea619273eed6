//! The review's chips: the solves, their worst losses, and the changes of lead.

use leptos::prelude::*;
use puzzle::review::Loss;

use super::{
    chart::{colour_of, dash_of},
    label::label,
};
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
            <button class="chip" aria-pressed=is_shown on:click=choose>
                {label(solve)}
                <svg viewBox="0 0 20 4" aria-hidden="true" data-dash=move || dash_of(review, nth)>
                    <path class="way" d="M0 2H20" style:stroke=move || colour_of(review, nth) />
                </svg>
            </button>
        }
    };
    let solves = &review.story.read_value().solves;
    view! {
        <div class="chips seats-row" role="group" aria-label=t!(lobby_players) hidden=solves.len() == 1>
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
    let (name, who) = (text::isolated(&solve.name), solve.who());
    if solve.times.is_empty() {
        return t!(losses_no_move, who, name);
    }
    let moves: u32 = losses.iter().map(|loss| loss.lost).sum();
    match (losses, is_exact) {
        ([], true) => t!(losses_none, who, name),
        ([], false) => t!(losses_none_bound),
        (_, true) => t!(losses_some, moves),
        (_, false) => t!(losses_some_bound, moves),
    }
}

fn losses(review: Review, on_choose: Callback<Moment>) -> impl IntoView {
    let solve = review.shown.get().solve;
    let losses = review.losses(solve);
    let chip = |loss: &Loss| {
        let nth = loss.after + 1;
        let text = t!(losses_chip, nth, change = text::change(-(loss.lost as i32)));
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
    let who = review.story.read_value().solves[first.solve].who();
    let summary = match (changes.len(), review.is_exact) {
        (0, true) => t!(lead_kept, who, name = name(first)),
        (changes @ ..=LISTED, true) => t!(lead_changes, changes),
        (changes, true) => t!(lead_last_changes, changes),
        (0, false) => t!(lead_kept_bound, who, name = name(first)),
        (_, false) => t!(lead_changes_bound),
    };
    let chip = |lead: &Lead| {
        let moment = lead.slip?;
        let text = t!(lead_chip, time = text::seconds(lead.time), name = name(lead));
        Some(view! { <Chip review moment text on_choose /> })
    };
    let latest = &changes[changes.len().saturating_sub(LISTED)..];
    Some(view! {
        <p class="leads">{summary}</p>
        <div class="chips">{latest.iter().filter_map(chip).collect_view()}</div>
        <p class="fine" hidden=changes.is_empty() || !review.is_exact>{t!(lead_note)}</p>
    })
}
