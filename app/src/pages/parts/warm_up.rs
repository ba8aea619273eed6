//! A small board to play with, on home and in a lobby.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use puzzle::Seed;

use crate::{
    platform::{effect, random::random_bits},
    play::warm_up::{Prompt, WarmUp},
    services::journal::pace,
    text::t,
    ui::PlayableBoard,
};

/// A finished board is on show for this long before the next comes.
const ADMIRED_MS: u32 = 2_200;

/// A 3×3 with a line of advice under it. It takes the room that its page has to spare.
#[component]
pub fn WarmUpBoard(
    /// Whether a race is about to start, so that this board must not be taken for the race's.
    #[prop(optional)]
    is_before_race: bool,
) -> impl IntoView {
    let warm_up = RwSignal::new(WarmUp::new(pace::suited_level().is_none(), Seed(random_bits())));
    let prompt = Memo::new(move |_| warm_up.read().prompt());
    let is_done = move || prompt.get() == Prompt::Done;
    let deal_next = move || warm_up.update(|finished| *finished = finished.next(Seed(random_bits())));
    // The effect holds the timer, so the two end together.
    effect(move |_: Option<Option<Timeout>>| is_done().then(|| Timeout::new(ADMIRED_MS, deal_next)));
    let words = move || match prompt.get() {
        Prompt::Try(tile) if is_before_race => t!(warm_up_try_before_race, tile),
        Prompt::Try(tile) => t!(warm_up_try, tile),
        Prompt::Tap(tile) => t!(warm_up_tap, tile),
        Prompt::TapRun(tile) => t!(warm_up_tap_run, tile),
        Prompt::Order if is_before_race => t!(warm_up_order_before_race),
        Prompt::Order => t!(warm_up_order),
        Prompt::Done => t!(warm_up_done),
    };
    view! {
        <section class="warm-up" class:solved=is_done aria-label=t!(warm_up) translate="no">
            <div class="room">
                <div>
                    <PlayableBoard
                        position=move || warm_up.read().position
                        hint=move || warm_up.read().hint()
                        on_slide=Callback::new(move |run| warm_up.write().slide(run))
                    />
                </div>
            </div>
            <p aria-live="polite">{words}</p>
        </section>
    }
}
