//! The player's own finish, which is cheered across the last of the race and its end screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use race::{Finish, MemberId, Occasion, Phase, SeatView, View};

use super::session::Session;
use crate::{
    platform::effect,
    services::journal::bests::{self, Best},
};

/// How long the finished board stays, for the wave to pass through it.
const WAVE_MS: u32 = 1_400;

fn finish_of(seat: &SeatView) -> Option<(Finish, usize)> {
    let progress = seat.progress?;
    Some((progress.outcome?.finish()?, progress.moves))
}

/// A seat's place among the finishes that have arrived. An unrated finish has none.
fn place_so_far(view: &View, seat: MemberId) -> Option<usize> {
    let figures = |seat: &SeatView| {
        let (finish, moves) = finish_of(seat)?;
        (!finish.unrated).then_some((finish.time_ms, moves))
    };
    let own = figures(view.seat(seat)?)?;
    Some(1 + view.seats.iter().filter_map(figures).filter(|&other| other < own).count())
}

/// The seat's finish as it would stand among the bests. A board that was seen before makes no best.
fn as_best(view: &View, seat: MemberId) -> Option<Best> {
    let (finish, _) = finish_of(view.seat(seat)?)?;
    let is_fresh = !matches!(view.occasion, Occasion::Ghost(_) | Occasion::Daily { is_first: false, .. });
    (is_fresh && !finish.unrated).then(|| Best {
        size: view.settings.size,
        shuffle: view.settings.shuffle,
        time_ms: finish.time_ms.saturating_sub(view.starts_ms(seat)),
        race: Some(view.id),
        by_ms: None,
    })
}

/// How the player's own finish stands. It lives as long as the component that started it.
#[derive(Clone, Copy)]
pub struct OwnFinish {
    /// Whether the player's board has only just come into order.
    pub is_waving: Memo<bool>,
    /// The place among the finishes that have arrived, which a slower link may yet change.
    pub place: Memo<Option<usize>>,
    /// By how much it beats the player's best race at this kind of board.
    pub best_by: RwSignal<Option<u32>>,
    /// Whether a win or a best has come about while this page was open. It stays true from then on.
    pub is_triumph: Memo<bool>,
}

impl OwnFinish {
    /// Follows the player's seat, if they have one.
    pub fn follow(session: Session) -> Self {
        let is_done = Memo::new(move |_| session.is_board_done());
        let is_old_news = is_done.get_untracked() || session.phase.get_untracked() == Phase::Ended;
        let has_waved = RwSignal::new(is_old_news);
        let timer = StoredValue::new_local(None);
        effect(move || {
            if is_done.get() {
                timer.set_value(Some(Timeout::new(WAVE_MS, move || has_waved.set(true))));
            }
        });

        let place = Memo::new(move |_| {
            let you = session.you.get();
            let seen = place_so_far(&session.view.read(), you)?;
            // A crowd's view lacks most finishes, so the server counts them.
            let on_server = session
                .scene
                .read()
                .row(you)
                .and_then(|row| row.place_so_far.or(row.standing.as_ref()?.place));
            Some(on_server.unwrap_or(seen))
        });
        let best_by = RwSignal::new(None);
        // By the finish the server may have replaced the best that it is to be measured against.
        effect(move || {
            if matches!(session.phase.get(), Phase::Countdown | Phase::Live)
                && session.own.read_untracked().is_some()
            {
                bests::learn_from_server(session.id);
            }
        });
        effect(move || {
            if place.read().is_some()
                && let Some(finish) = as_best(&session.view.read_untracked(), session.you.get_untracked())
            {
                best_by.set(bests::note(finish));
            }
        });

        let is_triumph = Memo::new(move |was: Option<&bool>| {
            let is_first = place.get() == Some(1) && session.view.read_untracked().seats.len() > 1;
            was == Some(&true) || (!is_old_news && (is_first || best_by.read().is_some()))
        });
        Self { is_waving: Memo::new(move |_| is_done.get() && !has_waved.get()), place, best_by, is_triumph }
    }
}

#[test]
fn a_place_counts_the_better_finishes_that_are_within_the_speed_limit() {
    use crate::text::samples::{finish, lobby};

    let (mut view, [ada, ben, cy, dev]) = lobby(["Ada", "Ben", "Cy", "Dev"]);
    finish(&mut view.seats[0], 9_000, false);
    finish(&mut view.seats[1], 7, true);
    assert_eq!([ada, ben, cy].map(|seat| place_so_far(&view, seat)), [Some(1), None, None]);
    finish(&mut view.seats[2], 8_999, false);
    finish(&mut view.seats[3], 9_000, false);
    assert_eq!([ada, cy, dev].map(|seat| place_so_far(&view, seat)), [Some(2), Some(1), Some(2)]);
}
