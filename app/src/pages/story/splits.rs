//! When each solve had each row in order.

use leptos::prelude::*;
use puzzle::review;

use super::label::label;
use crate::{
    play::story::{Story, Trace},
    text::{self, t},
};

#[component]
pub fn Splits(story: StoredValue<Story>) -> impl IntoView {
    let story = story.read_value();
    // The last two rows are finished together.
    let splits = story.board.size().side() - 1;
    let heading = |row: usize| {
        let name = if row < splits { t!(part_row, row) } else { t!(splits_done) };
        view! { <th scope="col">{name}</th> }
    };
    let row = |solve: &Trace| {
        let cell = |moves: Option<usize>| {
            let time = text::time_or_nothing(moves.map(|moves| solve.time_after(moves)));
            view! { <td>{time} {moves.map(|moves| view! { <small>{text::moves(moves)}</small> })}</td> }
        };
        view! {
            <tr>
                <th scope="row">{label(solve)}</th>
                {review::splits(story.board, &solve.route).into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <h2>{t!(splits)}</h2>
        <div class="splits" role="region" aria-label=t!(splits) tabindex="0">
            <table>
                <thead><tr><td></td>{(1..=splits).map(heading).collect_view()}</tr></thead>
                <tbody>{story.solves.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        <p class="fine">{t!(splits_note)}</p>
    }
}
