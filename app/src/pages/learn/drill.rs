//! `/coach/SIZE/PART/BOARD`

use leptos::prelude::*;
use puzzle::{Board, Route, coach::Part};
use race::Refusal;
use routes::Page;
use worker::Errand;

use super::screen::Screen;
use crate::{
    pages::parts::DeadEnd,
    platform::random::random_bits,
    play::coach::{Exercise, Help},
    services::{errands::follow, journal::seals, navigation::use_navigator},
    text::{self, t},
    ui::Link,
};

/// A drill of one stage or step, or the rest of a whole board.
#[component]
pub fn CoachPage(
    part: Part,
    /// The position to begin from. With none it is a random one, which the address then names.
    board: Option<Board>,
) -> impl IntoView {
    let board = board.unwrap_or_else(|| part.position(random_bits() as u64));
    if seals::is_todays(board) {
        return Err(DeadEnd::Refused(Refusal::DailySealed));
    }
    use_navigator().rename(Page::Coach(part, Some(board)));
    let exercise = Exercise::begin(part, board);
    Ok(if let Part::Board(_) = part {
        view! { <Finishing exercise /> }.into_any()
    } else {
        view! { <Drill exercise /> }.into_any()
    })
}

/// Whoever comes here was stuck, so the help is on from the start.
#[component]
fn Finishing(exercise: Exercise) -> impl IntoView {
    exercise.help.set(Help::Tile);
    let words = Signal::derive(move || {
        Some(if exercise.is_done.get() { t!(coach_finished) } else { t!(coach_finish_how) })
    });
    view! {
        <Screen exercise title=t!(coach) words standing=().into_any()>
            <Link class="button primary" to=Page::Learn text=t!(learn_heading) />
        </Screen>
    }
}

#[component]
fn Drill(exercise: Exercise) -> impl IntoView {
    let Exercise { part, start, moves, is_done, .. } = exercise;
    let route = follow::<Option<Route>>(move || Some(Errand::Shortest(part, start)));
    let shortest = Memo::new(move |_| route.get().flatten().map(|route| route.len()));
    let words = Signal::derive(move || {
        let shortest = shortest.get()?;
        Some(if is_done.get() {
            text::coach::drill_result(moves.get(), shortest)
        } else {
            t!(drill_target, moves = shortest)
        })
    });
    let count = move || match shortest.get() {
        Some(shortest) => t!(drill_count, moves = moves.get(), shortest),
        None => text::moves(moves.get()),
    };
    let navigator = use_navigator();
    let next = move |_| navigator.redirect(Page::Coach(part, None));
    view! {
        <Screen exercise title=text::coach::name(part) words standing=view! { <p class="count">{count}</p> }.into_any()>
            <button class="button primary" on:click=next>{t!(drill_next)}</button>
        </Screen>
    }
}
