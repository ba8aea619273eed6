//! A board that plays a route by itself.

use leptos::prelude::*;
use puzzle::{Board, Route};

use crate::{
    platform::{document::prefers_reduced_motion, events::every},
    text::t,
    ui::BoardView,
};

const BEAT_MS: u32 = 550;
/// How many beats it rests at the start and at the end.
const REST: usize = 3;

/// What is on show for one beat.
#[derive(Clone, Copy, PartialEq)]
struct Beat {
    position: Board,
    taps: usize,
    moves: usize,
}

fn beats(start: Board, route: &Route) -> Vec<Beat> {
    let mut beat = Beat { position: start, taps: 0, moves: 0 };
    let mut beats = vec![beat; REST];
    for run in route.moves().chunk_by(|a, b| a == b) {
        for &direction in run {
            beat.position.slide(direction).expect("the app's own routes are legal");
        }
        beat.taps += 1;
        beat.moves += run.len();
        beats.push(beat);
    }
    beats.extend([beat; REST]);
    beats
}

/// Plays a route over and over, a run at a time.
#[component]
pub fn Demo(
    /// Where the route starts.
    start: Board,
    /// The route, in notation.
    route: &'static str,
    /// If any tiles are named here, the others are dimmed.
    lit: &'static [u8],
) -> impl IntoView {
    let beats = beats(start, &route.parse().expect("the app's own routes are legal"));
    let count = RwSignal::new(0);
    let is_playing = RwSignal::new(!prefers_reduced_motion());
    every(BEAT_MS, move || {
        if is_playing.get_untracked() {
            *count.write() += 1;
        }
    });
    let beat = Signal::derive(move || beats[count.get() % beats.len()]);
    view! {
        <figure class="demo">
            <BoardView position=move || beat.get().position lit=lit.to_vec() />
            <figcaption translate="no">
                {move || t!(help_demo_count, taps = beat.get().taps, moves = beat.get().moves)}
                <button class="quiet" on:click=move |_| is_playing.set(!is_playing.get())>
                    {move || if is_playing.get() { t!(pause) } else { t!(play) }}
                </button>
            </figcaption>
        </figure>
    }
}
