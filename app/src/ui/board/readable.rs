//! The board as a screen reader has it.

use leptos::{ev::MouseEvent, prelude::*};
use puzzle::{Board, Run};

use super::layout::Layout;
use crate::text::{self, t};

/// A table whose cells lie over the squares, and can be pressed.
#[component]
pub fn ReadableTable(
    position: Signal<Board>,
    layout: Layout,
    /// It is called with the run that a pressed cell makes.
    slide: Callback<Run>,
) -> impl IntoView {
    let side = layout.side;
    let cell = |square: usize| {
        let tile = layout.tile_on_square[square];
        let press = move |click: MouseEvent| {
            // A click with no pointer behind it is assistive technology's. Others were acted on as they landed.
            if click.detail() == 0
                && let Some(run) = position.get_untracked().tap(square)
            {
                slide.run(run);
            }
        };
        view! {
            <div role="cell">
                <div role="button" aria-label=move || text::board::tile(tile.get()) on:click=press></div>
            </div>
        }
    };
    let row = |row: usize| view! { <div role="row">{(row * side..(row + 1) * side).map(cell).collect_view()}</div> };
    view! { <div role="table" aria-label=t!(board_own)>{(0..side).map(row).collect_view()}</div> }
}
