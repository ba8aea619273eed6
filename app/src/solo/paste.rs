use leptos::prelude::*;
use puzzle::Board;

use crate::{
    frame::{frame, problem, sentence},
    page,
};

const MOST_BYTES: usize = 10_000;

pub fn paste_page() -> AnyView {
    let (typed, trouble) = (RwSignal::new(String::new()), RwSignal::new(None));
    let play = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let text = typed.get_untracked();
        match (text.len() <= MOST_BYTES).then(|| text.parse::<Board>()) {
            Some(Ok(board)) if board.is_done() => trouble.set(Some("This board is in order already.".into())),
            Some(Ok(board)) => page::go(&page::board_path(board)),
            Some(Err(cause)) => trouble.set(Some(sentence(&cause))),
            None => trouble.set(Some("That is too long for a board: the limit is 10,000 characters.".into())),
        }
    };
    let content = view! {
        <main class="paste">
            <h1>"Paste a board"</h1>
            <p class="hint">"From 3×3 to 6×6. Put each row on a line or between slashes, and 0 or _ for the gap."</p>
            <form on:submit=play>
                <textarea
                    aria-label="Board"
                    rows="6"
                    spellcheck="false"
                    placeholder="7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12"
                    on:input=move |input| {
                        typed.set(event_target_value(&input));
                        trouble.set(None);
                    }
                ></textarea>
                {problem(trouble)}
                <button class="button primary">"Play it"</button>
            </form>
        </main>
    };
    frame("Paste a board", content.into_any())
}
