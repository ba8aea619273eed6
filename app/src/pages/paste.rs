//! `/paste`

use leptos::{ev::SubmitEvent, prelude::*};
use puzzle::Board;
use routes::Page;

use crate::{
    services::navigation::use_navigator,
    text::{self, t},
    ui::{Frame, Problem},
};

const MOST_BYTES: usize = 10_000;
const EXAMPLE: &str = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12";

/// The board to play, or why the text holds none.
fn read(typed: &str) -> Result<Board, String> {
    if typed.len() > MOST_BYTES {
        return Err(t!(paste_too_long));
    }
    let board: Board = typed.parse().map_err(|cause| text::board_error(&cause))?;
    if board.is_done() { Err(t!(board_in_order)) } else { Ok(board) }
}

/// Takes a board as text, to play alone.
#[component]
pub fn PastePage() -> impl IntoView {
    let navigator = use_navigator();
    let typed = StoredValue::new(String::new());
    let trouble = RwSignal::new(None);
    let edit = move |input| {
        typed.set_value(event_target_value(&input));
        trouble.set(None);
    };
    let play = move |submit: SubmitEvent| {
        submit.prevent_default();
        match read(&typed.get_value()) {
            Ok(board) => navigator.go(Page::Board(board)),
            Err(cause) => trouble.set(Some(cause)),
        }
    };
    view! {
        <Frame title=t!(paste) class="paste">
            <h1>{t!(paste)}</h1>
            <p class="hint">{t!(paste_how)}</p>
            <form on:submit=play>
                <textarea aria-label=t!(board) rows="6" spellcheck="false" placeholder=EXAMPLE on:input=edit></textarea>
                <Problem trouble />
                <button class="button primary">{t!(paste_play)}</button>
            </form>
        </Frame>
    }
}
