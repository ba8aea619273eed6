//! What was sealed until the end: the seed, and what is known of the board.

use leptos::prelude::*;
use puzzle::{Claim, Seed};
use race::{Results, View};

use crate::{board::watched, page};

/// This device does the check, so the server's word is not needed.
fn seed(view: &View, results: &Results, seed: Seed) -> impl IntoView + use<> {
    let (size, shuffle) = (view.settings.size, view.settings.shuffle);
    let holds = view.commitment == Some(race::commitment(seed, size, shuffle))
        && puzzle::deal(seed, size, shuffle) == results.board;
    let verdict = match holds {
        true => "It matches the lobby's hash, and deals this board.",
        false => "It does not match the lobby's hash and this board!",
    };
    view! {
        <p class="fine">"Seed " <code class="seed">{seed.to_string()}</code></p>
        <p class="fine" class:problem=!holds>{verdict}</p>
    }
}

pub fn reveal(view: &View, results: &Results) -> AnyView {
    let claim = results.claim.as_ref().map(|Claim::Fewest(fewest)| {
        view! { <p class="claim fewest">"Fewest " <b>{fewest.moves()}</b></p> }
    });
    view! {
        <section class="card reveal" aria-label="The board">
            {watched(Signal::stored(results.board), &[])}
            <div>
                {claim}
                <p class="fine">{format!("{}, {} shuffle", view.settings.size, view.settings.shuffle)}</p>
                <a href=page::board_path(results.board)>"Play it again"</a>
            </div>
            {results.seed.map(|revealed| seed(view, results, revealed))}
        </section>
    }
    .into_any()
}
