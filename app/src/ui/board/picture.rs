//! Draws a board.

use leptos::prelude::*;
use puzzle::{Board, Run, Size};

use super::layout::Layout;
use crate::text;

fn translation(square: usize, side: usize) -> String {
    format!("translate({}%,{}%)", square % side * 100, square / side * 100)
}

/// A board that only moves by itself.
#[component]
pub fn BoardView(
    /// What is on it. Its size must not change.
    #[prop(into)]
    position: Signal<Board>,
    /// If any tiles are named here, the others are dimmed.
    #[prop(optional)]
    lit: Vec<u8>,
    /// A run to point out.
    #[prop(optional, into)]
    hint: Option<Signal<Option<Run>>>,
) -> impl IntoView {
    view! {
        <Tray position layout=Layout::following(position) lit is_picture=true>
            {hint.map(|hint| view! { <Hint position hint /> })}
        </Tray>
    }
}

/// The tiles in their tray. They stay in one order in the page and move by transform, so that every one
/// can glide.
#[component]
pub(super) fn Tray(
    position: Signal<Board>,
    layout: Layout,
    /// If any tiles are named here, the others are dimmed.
    #[prop(optional)]
    lit: Vec<u8>,
    /// Whether a screen reader is to read it as one picture.
    is_picture: bool,
    /// What lies over the tiles.
    children: Children,
) -> impl IntoView {
    let side = layout.side;
    let tile = |tile: usize| {
        let square = layout.square_of_tile[tile];
        let home_row = (tile - 1) / side;
        let home_column = (tile - 1) % side;
        view! {
            <div
                class="tile"
                class:dimmed=!lit.is_empty() && !lit.contains(&(tile as u8))
                data-row=home_row.to_string()
                data-fringe=home_row.min(home_column).to_string()
                style=("--beat", (home_row + home_column).to_string())
                style:transform=move || translation(square.get().into(), side)
            >
                <span>{tile.to_string()}</span>
            </div>
        }
    };
    view! {
        <div
            class="board"
            class:done=move || position.with(Board::is_done)
            role=is_picture.then_some("img")
            aria-label=move || is_picture.then(|| position.with(text::board::whole))
            data-board=move || position.with(Board::to_string)
            data-side=side.to_string()
        >
            <div class="squares" aria-hidden="true" translate="no">{(1..side * side).map(tile).collect_view()}</div>
            {children()}
        </div>
    }
}

/// A ring round the tile to tap, and an arrow where it goes.
#[component]
pub(super) fn Hint(position: Signal<Board>, hint: Signal<Option<Run>>) -> impl IntoView {
    let pointer = move || {
        let run = hint.get()?;
        let board = position.get();
        let place = translation(board.square_for(run)?, board.size().side());
        Some(view! { <div class="pointer" data-way=run.direction.word() style:transform=place></div> })
    };
    view! { <div class="hints">{pointer}</div> }
}

/// A dashed outline on each square that a tile is going to, and a ring round that tile unless a tap is pointed out.
#[component]
pub(super) fn Destinations(
    position: Signal<Board>,
    destinations: Signal<Vec<(u8, usize)>>,
    hint: Signal<Option<Run>>,
) -> impl IntoView {
    let marks = move |(tile, square): (u8, usize)| {
        let board = position.get();
        let mark = |class, square| {
            view! { <div class=class style:transform=translation(square, board.size().side())></div> }
        };
        let from = board.square_of(tile).filter(|&from| from != square)?;
        Some((mark("goes-to", square), hint.get().is_none().then(|| mark("in-hand", from))))
    };
    view! { <div class="hints">{move || destinations.get().into_iter().map(marks).collect_view()}</div> }
}

/// A board that shows nothing, not even where its gap is.
#[component]
pub fn FaceDownBoard(
    /// How many squares it has.
    size: Size,
) -> impl IntoView {
    view! {
        <div class="board face-down" data-side=size.side().to_string()>
            <div class="squares">{(0..size.squares()).map(|_| view! { <i></i> }).collect_view()}</div>
        </div>
    }
}
