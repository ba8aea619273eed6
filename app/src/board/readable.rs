//! The board as a screen reader has it: a table, whose cells lie over the squares and can be pressed.

use leptos::prelude::*;
use puzzle::{Board, Run};

fn name(tile: u8) -> String {
    if tile == 0 { "gap".into() } else { tile.to_string() }
}

pub fn in_words(board: &Board) -> String {
    let rows = board.tiles().chunks(board.size().side());
    rows.map(|row| row.iter().copied().map(name).collect::<Vec<_>>().join(", "))
        .collect::<Vec<_>>()
        .join("; ")
}

/// `tiles` has a signal for each square.
pub fn table(position: Signal<Board>, tiles: &[RwSignal<u8>], slide: Callback<Run>) -> AnyView {
    let side = tiles.len().isqrt();
    let cell = |square: usize| {
        let tile = tiles[square];
        // A click with no pointer behind it is assistive technology's. Others were acted on as they landed.
        let press = move |click: web_sys::MouseEvent| {
            if let Some(run) = position.get_untracked().tap(square).filter(|_| click.detail() == 0) {
                slide.run(run);
            }
        };
        view! { <div role="cell"><div role="button" aria-label=move || name(tile.get()) on:click=press></div></div> }
    };
    let row = |row: usize| view! { <div role="row">{(row * side..(row + 1) * side).map(cell).collect_view()}</div> };
    view! { <div role="table" aria-label="Your board">{(0..side).map(row).collect_view()}</div> }.into_any()
}

/// What to say after a run, given the board before it.
pub fn narrate(before: &Board, run: Run) -> String {
    let (mut board, side, mut moved) = (*before, before.size().side(), Vec::new());
    for _ in 0..run.tiles {
        let gap = board.gap();
        board.slide(run.direction).ok();
        moved.push(name(board.tiles()[gap]));
    }
    format!(
        "{} {}. Gap in row {}, column {}.",
        moved.join(", "),
        run.direction.word(),
        board.gap() / side + 1,
        board.gap() % side + 1
    )
}
