//! One position of the review: what was played there, and what was better.

use leptos::prelude::*;
use puzzle::Run;

use crate::{
    play::story::{Moment, Review},
    text::{self, board::tile_that_goes, t},
    ui::{BoardView, CopyButton},
};

#[component]
pub fn MomentCard(review: Review) -> impl IntoView {
    let position = Signal::derive(move || review.position());
    let notation = Signal::derive(move || position.get().to_string());
    view! {
        <section class="card moment" aria-label=t!(moment)>
            <BoardView position hint=move || review.better_move().map(Run::from) />
            <div aria-live="polite">
                <b>{move || heading(review)}</b>
                <p>{move || what_happened(review)}</p>
                <p class="better">{move || advice(review)}</p>
                <p class="copies">
                    {t!(moment_copy)}
                    <CopyButton text=t!(board) label=t!(copy_board) content=notation />
                </p>
            </div>
        </section>
    }
}

fn heading(review: Review) -> String {
    let Moment { solve, after } = review.shown.get();
    let solve = &review.story.read_value().solves[solve];
    let (name, who) = (text::isolated(&solve.name), solve.who());
    match solve.times.get(after) {
        Some(&time) => t!(moment_move, who, name, nth = after + 1, time = text::seconds(time)),
        None => t!(moment_end, who, name),
    }
}

fn what_happened(review: Review) -> Option<String> {
    let distance = review.distance(review.shown.get())?;
    let from_done = if review.is_exact { t!(moment_distance, distance) } else { t!(moment_bound, distance) };
    Some(text::sentences(&[Some(from_done), what_was_played(review)]))
}

fn what_was_played(review: Review) -> Option<String> {
    let direction = review.played()?;
    let tile = tile_that_goes(review.position(), direction)?;
    Some(match review.shown_loss() {
        Some(loss) if review.is_exact => {
            t!(moment_lost, tile, direction, more = loss.moves - 1, moves = loss.lost)
        }
        Some(loss) => t!(moment_detour, tile, direction, moves = loss.lost),
        None => t!(moment_slid, tile, direction),
    })
}

fn advice(review: Review) -> Option<String> {
    review.shown_loss().filter(|_| review.is_exact)?;
    let Some(direction) = review.better_move() else { return Some(t!(moment_looking)) };
    Some(t!(moment_better, tile = tile_that_goes(review.position(), direction)?, direction))
}
