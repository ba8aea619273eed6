//! A board played for its own sake, with no clock and no server.

use leptos::prelude::*;
use puzzle::{Board, Run};

use crate::{
    board::playable,
    format,
    frame::{dead_end, frame, sentence},
};

pub fn board_page(board: Result<Board, String>) -> AnyView {
    let start = match board {
        Ok(board) => board,
        Err(cause) => return dead_end("That link holds no board", sentence(&cause)),
    };
    let game = RwSignal::new((start, 0));
    let slide = move |run: Run| {
        game.update(|(position, moves)| {
            for _ in 0..run.tiles {
                *moves += usize::from(!position.is_done() && position.slide(run.direction).is_ok());
            }
        });
    };
    let status = move || match game.get() {
        (position, moves) if position.is_done() => format!("Done in {}", format::count(moves, "move")),
        (_, moves) => format::count(moves, "move"),
    };
    let content = view! {
        <main class="alone">
            <h1 role="status">{status}</h1>
            <div class="arena">{playable(Signal::derive(move || game.get().0), slide)}</div>
            <button class="button" on:click=move |_| game.set((start, 0))>"Restart"</button>
        </main>
    };
    frame("A board", content.into_any())
}
