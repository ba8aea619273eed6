use leptos::prelude::*;
use puzzle::{Board, Route};

use crate::{
    board::watched,
    format,
    frame::changing,
    platform::{every, prefers_reduced_motion},
};

const TAP_MS: u32 = 550;
/// How many beats it rests at the start and at the end.
const REST: usize = 3;

/// Plays `route` over and over, a run at a time, with all but the `lit` tiles dimmed.
pub fn demo(start: &str, route: &str, lit: &[u8]) -> AnyView {
    let (mut board, route) =
        (start.parse::<Board>().expect("a legal board"), route.parse::<Route>().expect("a route"));
    let (mut frames, mut moves) = (vec![(board, 0, 0); REST], 0);
    for (taps, run) in (1..).zip(route.moves().chunk_by(|a, b| a == b)) {
        run.iter().for_each(|&direction| board.slide(direction).expect("a legal move"));
        moves += run.len();
        frames.push((board, taps, moves));
    }
    frames.extend([frames[frames.len() - 1]; REST]);
    let (beat, playing) = (RwSignal::new(0), RwSignal::new(!prefers_reduced_motion()));
    every(TAP_MS, move || beat.update(|beat| *beat += usize::from(playing.get_untracked())));
    let frame = Memo::new(move |_| frames[beat.get() % frames.len()]);
    view! {
        <figure class="demo">
            {watched(Signal::derive(move || frame.get().0), lit)}
            <figcaption>
                {changing(move || format!("{}, {}", format::count(frame.get().1, "tap"), format::count(frame.get().2, "move")))}
                <button class="quiet" on:click=move |_| playing.update(|playing| *playing = !*playing)>
                    {changing(move || if playing.get() { "Pause" } else { "Play" })}
                </button>
            </figcaption>
        </figure>
    }
    .into_any()
}
