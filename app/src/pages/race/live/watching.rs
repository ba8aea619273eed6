//! A running race, for a watcher.

use api::Invite;
use leptos::prelude::*;
use race::{Occasion, Phase};
use routes::Page;

use super::{
    field::{RaceTrack, RivalBoards},
    news::News,
};
use crate::{
    play::race::{RaceClock, Session},
    text::{self, t},
    ui::{Frame, Invitation, Link},
};

/// The track leaves the rest of the screen to the boards.
const LANES: usize = 5;

/// The track, and every board. On a wide screen it is a classroom's, with the way in beside them.
#[component]
pub fn Watching(
    session: Session,
    invite: Option<Invite>,
    clock: RaceClock,
    face_up: Memo<bool>,
) -> impl IntoView {
    let view = session.view.get_untracked();
    let you = session.you.get_untracked();
    let time = move || {
        if face_up.get() {
            Some(text::clock(clock.running()))
        } else {
            clock.seconds_to_go().map(|seconds| seconds.to_string())
        }
    };
    let news = move || {
        (session.phase.get() == Phase::Settling || session.is_everybody_done()).then(|| t!(race_placing))
    };
    let why = view.watcher(you).map(|watcher| watcher.why);
    let is_table = view.occasion == Occasion::Table;
    let is_offered_a_seat = is_table && !view.locked && why != Some(race::Watching::Chose);
    let why = text::sentences(&[
        why.map(text::lobby::why_watching),
        is_offered_a_seat.then(|| t!(watching_seat_offered)),
    ]);
    let another = (view.occasion == Occasion::Quick).then(|| {
        view! { <Link class="button primary" to=Page::Quick(view.settings.size) text=t!(watching_find_another) /> }
    });
    view! {
        <Frame title=t!(watching) class="watching">
            <div class="beside">
                <h1 class="clock" class:urgent=move || clock.last_seconds().is_some()>{time}</h1>
                <p class="hint">{why}</p>
                {another}
                {invite.filter(|_| is_table).map(|invite| view! { <Invitation invite code=view.code /> })}
            </div>
            <div class="field">
                <RaceTrack session room=LANES />
                <News session own=news clock />
                <RivalBoards session face_up paged=false />
            </div>
        </Frame>
    }
}
