//! A race from its countdown to its end.

mod countdown;
mod field;
mod finished;
mod news;
mod playing;
mod projector;
mod watching;

use api::Invite;
use leptos::prelude::*;
use race::Phase;

use self::{playing::Playing, projector::Projector, watching::Watching};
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
    let own = session.own.get_untracked();
    // A watcher's screen may be one that the players can see.
    let face_up = Memo::new(move |_| match own {
        Some(_) => session.phase.get() != Phase::Countdown,
        None => clock.has_everybody_begun(),
    });
    match own {
        Some(own) => view! { <Playing session start=own.position clock face_up finish /> }.into_any(),
        None if session.is_led.get_untracked() => view! { <Projector session clock face_up /> }.into_any(),
        None => view! { <Watching session invite clock face_up /> }.into_any(),
    }
}
