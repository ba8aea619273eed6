//! The one board: played, watched, or drawn as a picture. The picture follows the position and
//! never holds it up.

mod input;

use leptos::{html, prelude::*};
use puzzle::{Board, Run, Size};

/// Tiles stay in one order in the page and move by transform, so that every one can glide.
fn tile(position: Signal<Board>, tile: u8, dimmed: bool) -> impl IntoView {
    let side = position.get_untracked().size().side();
    let transform = move || {
        let square = position.with(|board| board.square_of(tile)).unwrap_or(0);
        format!("translate({}%,{}%)", square % side * 100, square / side * 100)
    };
    view! {
        <div class="tile" class:dimmed=dimmed data-row=(usize::from(tile) - 1) / side style:transform=transform>
            <span>{tile}</span>
        </div>
    }
}

fn draw(position: Signal<Board>, label: &'static str, lit: &[u8], squares: NodeRef<html::Div>) -> AnyView {
    let size = position.get_untracked().size();
    let tiles = (1..size.squares() as u8)
        .map(|number| tile(position, number, !lit.is_empty() && !lit.contains(&number)));
    view! {
        <div
            class="board"
            class:done=move || position.with(Board::is_done)
            role="img"
            aria-label=move || format!("{label}: {}", position.with(spoken))
            data-board=move || position.with(Board::to_string)
            data-side=size.side()
        >
            <div class="squares" node_ref=squares>{tiles.collect_view()}</div>
        </div>
    }
    .into_any()
}

fn spoken(board: &Board) -> String {
    let name = |tile: &u8| if *tile == 0 { "gap".into() } else { tile.to_string() };
    let rows = board
        .tiles()
        .chunks(board.size().side())
        .map(|row| row.iter().map(name).collect::<Vec<_>>().join(", "));
    rows.collect::<Vec<_>>().join("; ")
}

/// A board that takes taps and keys. Its size must not change.
pub fn playable(position: Signal<Board>, slide: impl Fn(Run) + Copy + 'static) -> AnyView {
    let squares = NodeRef::new();
    input::listen_to_keys(position, slide);
    view! {
        <div class="playable" on:pointerdown=move |down| input::tap(&down, squares, position, slide)>
            {draw(position, "Your board", &[], squares)}
        </div>
    }
    .into_any()
}

/// A board that only moves by itself. If any tiles are `lit`, the others are dimmed.
pub fn watched(position: Signal<Board>, lit: &[u8]) -> AnyView {
    draw(position, "Board", lit, NodeRef::new())
}

pub fn picture(board: &str) -> AnyView {
    watched(Signal::stored(board.parse().expect("the app's own boards are legal")), &[])
}

/// Shows nothing of the board, not even where its gap is.
pub fn face_down(size: Size) -> AnyView {
    view! {
        <div class="board face-down" data-side=size.side()>
            <div class="squares">{(0..size.squares()).map(|_| view! { <i></i> }).collect_view()}</div>
        </div>
    }
    .into_any()
}
