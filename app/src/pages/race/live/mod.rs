//! A race from its countdown to its end.

mod playing;
mod watching;

use api::Invite;
use leptos::prelude::*;
use race::{Millis, Phase};

use self::{playing::Playing, watching::Watching};
use crate::{
    platform::{announcer::announce, wake_lock},
    play::race::{RaceClock, Session},
    services::{
        feedback::{self, Cue},
        preferences::use_preferences,
    },
    text::{self, t},
};

/// A longer wait, for another's head start, is counted aloud only from here.
const COUNTED_SECONDS: Millis = 3;

/// The running race, for a seat or for a watcher.
#[component]
pub fn Live(session: Session, invite: Option<Invite>) -> impl IntoView {
    wake_lock::stay_awake();
    let clock = RaceClock::start(session);
    count_aloud(session, clock);
    let face_up = Memo::new(move |_| session.phase.get() != Phase::Countdown);
    match session.own.get_untracked() {
        Some(own) => view! { <Playing session start=own.position clock face_up /> }.into_any(),
        None => view! { <Watching session invite clock face_up /> }.into_any(),
    }
}

/// Sounds and announces the countdown's last seconds, and GO after them.
fn count_aloud(session: Session, clock: RaceClock) {
    let preferences = use_preferences();
    let signal = move |cue, words: String| {
        feedback::play(cue, &preferences.read_untracked());
        announce(&words);
    };
    let count = Memo::new(move |_| {
        let is_counting = session.phase.get() == Phase::Countdown;
        is_counting.then(|| clock.seconds_to_go()).flatten().filter(|&seconds| seconds <= COUNTED_SECONDS)
    });
    Effect::new(move |was_counting: Option<bool>| {
        let count = count.get();
        if let Some(seconds) = count {
            signal(Cue::Count, seconds.to_string());
        } else if was_counting == Some(true) && session.phase.get_untracked() == Phase::Live {
            signal(Cue::Go, t!(race_go));
        }
        count.is_some()
    });
}

/// One line on how the race stands, and the time that is left once that matters.
#[component]
fn News(#[prop(into)] text: Signal<Option<String>>, clock: RaceClock) -> impl IntoView {
    let left = Memo::new(move |_| clock.time_left());
    view! {
        <p class="news">
            <span role="status">{move || text.get()}</span>
            <b>{move || left.get().map(|left| t!(race_time_left, time = text::minutes(left)))}</b>
        </p>
    }
}
