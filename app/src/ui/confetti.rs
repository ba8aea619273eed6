//! Confetti, for a win or a best.

use leptos::prelude::*;

use crate::services::feedback::{self, Cue};

const PIECES: usize = 28;

/// Falls once over the whole window, with a fanfare. It takes no taps.
#[component]
pub fn Confetti() -> impl IntoView {
    feedback::cue(Cue::Triumph);
    // Steps that share no factor with their ranges scatter the pieces with no need of chance.
    let piece = |nth: usize| {
        view! {
            <i
                style:left=format!("{}%", nth * 37 % 100)
                style=("--late", (nth * 7 % 11).to_string())
                style=("--sway", (nth * 5 % 9).to_string())
            ></i>
        }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..PIECES).map(piece).collect_view()}</div> }
}
