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

/// Why the player has no seat, and whether the next race will have one for them.
pub fn why_watching(session: Session) -> Option<String> {
    let (view, scene, you) = (session.view.read(), session.scene.read(), session.you.get());
    let why = view.watcher(you)?.why;
    let wants_seat = view.occasion == Occasion::Table
        && !view.locked
        && !matches!(why, race::Watching::Chose | race::Watching::TableFull);
    let has_room = scene.counts.seats + scene.counts.watchers <= view.most_seats;
    let prospect = wants_seat.then(|| match (has_room, session.is_led.get()) {
        (true, true) => t!(watching_next_round),
        (true, false) => t!(watching_seat_offered),
        (false, _) => t!(watching_seat_if_free),
    });
    Some(text::sentences(&[text::lobby::watching(&view, &scene, you), prospect]))
}

/// The track, and every board. On a wide screen it is a classroom's, with the way in beside them.
#[component]
pub fn Watching(
    session: Session,
    invite: Option<Invite>,
    clock: RaceClock,
    face_up: Memo<bool>,
) -> impl IntoView {
    let view = session.view.get_untracked();
    let time = move || {
        if session.phase.get() != Phase::Countdown {
            Some(text::clock(clock.running()))
        } else {
            clock.seconds_to_go().map(|seconds| seconds.to_string())
        }
    };
    let news = move || {
        (session.phase.get() == Phase::Settling || session.is_everybody_done()).then(|| t!(race_placing))
    };
    let is_table = view.occasion == Occasion::Table;
    let another = (view.occasion == Occasion::Quick).then(|| {
        view! { <Link class="button primary" to=Page::Quick(view.settings.size) text=t!(watching_find_another) /> }
    });
    view! {
        <Frame title=t!(watching) class="watching">
            <div class="beside">
                <h1 class="clock" class:urgent=move || clock.last_seconds().is_some()>{time}</h1>
                <p class="hint">{move || why_watching(session)}</p>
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
