//! A running race, for a seat.

use leptos::prelude::*;
use puzzle::Board;
use race::{Phase, client::Connection};
use routes::Page;

use super::{
    countdown::{Briefing, Countdown, tick_aloud},
    field::{Field, Room, Sight, SightButton},
    finished::Finished,
    news::News,
};
use crate::{
    pages::race::host_controls::EndNow,
    play::race::{OwnFinish, RaceClock, Session},
    text::{self, t},
    ui::{Confirm, Keyed, PlayableBoard, set_title},
};

/// What the largest part of the screen shows.
#[derive(Clone, Copy, PartialEq)]
enum Arena {
    Countdown,
    OwnBoard,
    Others,
}

/// What there is to say of this device's own part in the race.
fn own_news(session: Session, is_done: bool, awaits_first_move: bool) -> Option<String> {
    if let Some(trouble) = session.trouble.get() {
        return Some(trouble);
    }
    let is_offline = session.connection.get() == Connection::Reconnecting;
    let phase = session.phase.get();
    let is_unsent = is_done && session.own_seat().and_then(|seat| seat.progress?.outcome).is_none();
    match phase {
        Phase::Lobby | Phase::Countdown | Phase::Ended => None,
        Phase::Live | Phase::Settling if is_unsent && is_offline => Some(t!(race_finish_unsent)),
        Phase::Live | Phase::Settling if is_unsent => Some(t!(race_finish_sending)),
        Phase::Settling if is_offline => Some(t!(race_settling_offline)),
        Phase::Settling => Some(t!(race_settling)),
        Phase::Live if session.is_everybody_done() => Some(t!(race_placing)),
        Phase::Live if session.gave_up.get() => Some(t!(race_gave_up)),
        Phase::Live => awaits_first_move.then(|| t!(race_from_first_move)),
    }
}

/// The player's own board, under their clock and the track. Once it is done, the others take its place.
#[component]
pub fn Playing(
    session: Session,
    /// The player's position as this screen opens.
    start: Board,
    clock: RaceClock,
    face_up: Memo<bool>,
    finish: OwnFinish,
) -> impl IntoView {
    set_title(&t!(race));
    // This is no memo, since a second tap in the same instant must see the first one's move.
    let position = Signal::derive(move || session.position().unwrap_or(start));
    let is_done = Memo::new(move |_| session.is_board_done());
    let is_over =
        Memo::new(move |_| is_done.get() || session.gave_up.get() || session.phase.get() == Phase::Settling);
    let awaits_first_move = Memo::new(move |_| clock.origin().is_none());
    let last_seconds = Memo::new(move |_| clock.last_seconds().filter(|_| !is_over.get()));
    tick_aloud(last_seconds);

    let has_rivals = session.view.read_untracked().seats.len() > 1;
    // Another's head start can make the countdown minutes long.
    let has_long_wait = session.view.read_untracked().starts_ms(session.you.get_untracked()) > 0;
    let can_leave = move || is_over.get() || (has_long_wait && !face_up.get());
    let sight = RwSignal::new(Sight::Track);
    let room = RwSignal::new(Room::default());
    let above = move |is_done| {
        if is_done {
            view! { <Finished session finish clock /> }.into_any()
        } else {
            view! { <Field session face_up sight room /> <Score session clock /> }.into_any()
        }
    };
    let arena = Memo::new(move |_| {
        if !face_up.get() {
            Arena::Countdown
        } else if is_done.get() && !finish.is_waving.get() && has_rivals {
            Arena::Others
        } else {
            Arena::OwnBoard
        }
    });
    let show_arena = move |arena| match arena {
        Arena::Countdown => view! { <Countdown size=start.size() clock /> }.into_any(),
        Arena::OwnBoard => {
            view! { <PlayableBoard position on_slide=Callback::new(move |run| session.slide(run)) /> }
                .into_any()
        }
        Arena::Others => view! { <Field session face_up sight=Sight::Track room /> }.into_any(),
    };
    view! {
        <main
            class="live racing"
            translate="no"
            class:counting=move || !face_up.get()
            class:over=is_over
            class:urgent=move || last_seconds.read().is_some()
        >
            <h1 class="unseen">{t!(race)}</h1>
            <div class="tools">
                <Show when=move || has_rivals && !is_done.get()>
                    <SightButton sight room />
                </Show>
                <Show when=move || face_up.get() && !is_over.get()>
                    <Confirm
                        text=t!(race_give_up)
                        warning=t!(race_give_up_warning)
                        agree=t!(race_give_up_agree)
                        on_confirm=move || session.give_up()
                    />
                </Show>
                <EndNow session />
                <a class="quiet" href=Page::Home.to_string() hidden=move || !can_leave()>{t!(race_leave)}</a>
            </div>
            <Keyed on=move || is_done.get() children=above />
            <News session own=move || own_news(session, is_done.get(), awaits_first_move.get()) clock />
            <Show when=move || !face_up.get()>
                <Briefing session size=start.size() />
            </Show>
            <div class="arena">
                <Keyed on=move || arena.get() children=show_arena />
            </div>
        </main>
    }
}

#[component]
fn Score(session: Session, clock: RaceClock) -> impl IntoView {
    let tenths = Memo::new(move |_| clock.running() / 100);
    view! {
        <div class="score">
            <div>
                <b class="clock">{move || text::clock(tenths.get() * 100)}</b>
                <span class="moves">{move || session.own.get().map(|own| text::moves(own.moves))}</span>
            </div>
        </div>
    }
}
