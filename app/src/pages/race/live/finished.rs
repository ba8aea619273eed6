//! The player's place and time, from their last move until the race ends.

use leptos::prelude::*;
use race::Phase;

use crate::{
    platform::{announcer::announce, effect},
    play::race::{OwnFinish, RaceClock, Session},
    text::{self, t},
};

/// The player's place and time. The place is "so far" until the end, since a better finish may be on its way.
#[component]
pub fn Finished(session: Session, finish: OwnFinish, clock: RaceClock) -> impl IntoView {
    let counted = Memo::new(move |_| session.own_seat()?.progress?.outcome?.finish());
    let time =
        move || text::seconds(counted.get().map_or_else(|| clock.at_last_move(), |finish| finish.time_ms));
    let moves = session.own.get_untracked().map(|own| text::moves(own.moves));
    let has_rivals = session.view.read_untracked().seats.len() > 1;
    let place = Memo::new(move |_| finish.place.get().filter(|_| has_rivals).map(text::place));
    let may_change = move || place.read().is_some() && session.phase.get() != Phase::Ended;
    effect(move || match place.get() {
        Some(place) => announce(&t!(race_place_spoken, time = untrack(time), place)),
        None => announce(&t!(race_done_spoken, time = untrack(time))),
    });
    let best = move || {
        let best = text::results::best(&session.view.read_untracked(), finish.best_by.get()?);
        Some(view! { <p class="pill">{best}</p> })
    };
    view! {
        <div class="own-finish" class:first=move || finish.place.get() == Some(1)>
            <div>
                <p class="own-place">
                    <b>{move || place.get().unwrap_or_else(|| t!(headline_done))}</b>
                    <small hidden=move || !may_change()>{t!(race_so_far)}</small>
                </p>
                <p><b class="clock">{time}</b> <span class="moves">{moves}</span></p>
                {best}
            </div>
        </div>
    }
}
