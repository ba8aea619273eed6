//! A race from its countdown to its end.

mod countdown;
mod field;
mod finished;
mod news;
mod playing;
mod watching;

use api::Invite;
use leptos::prelude::*;
use race::Phase;

use self::{playing::Playing, watching::Watching};
use crate::{
    platform::wake_lock,
    play::race::{OwnFinish, RaceClock, Session},
};

/// The running race, for a seat or for a watcher.
#[component]
pub fn Live(session: Session, finish: OwnFinish, invite: Option<Invite>) -> impl IntoView {
    wake_lock::stay_awake();
    let clock = RaceClock::start(session);
    countdown::count_aloud(session, clock);
    let face_up = Memo::new(move |_| session.phase.get() != Phase::Countdown);
    match session.own.get_untracked() {
        Some(own) => view! { <Playing session start=own.position clock face_up finish /> }.into_any(),
        None => view! { <Watching session invite clock face_up /> }.into_any(),
    }
}
