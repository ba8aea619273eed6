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
    Ok(match part {
        Part::Board(_) => view! { <Finishing board back=(Page::Learn, t!(tab_learn)) /> }.into_any(),
        _ => view! { <Drill part board /> }.into_any(),
    })
}

/// The rest of a whole board. Whoever comes here was stuck, so the help is on from the start.
#[component]
pub fn Finishing(
    board: Board,
    /// The page that they came from, and its name.
    back: (Page, String),
) -> impl IntoView {
    let exercise = Exercise::begin(Part::Board(board.size()), board);
    exercise.help.set(Help::Tile);
    let words = Signal::derive(move || exercise.is_done.get().then(|| t!(coach_finished)));
    let (to, text) = back.clone();
    view! {
        <Screen exercise title=t!(coach) words back standing=().into_any()>
            <Link class="button primary" to text />
        </Screen>
    }
}

#[component]
fn Drill(part: Part, board: Board) -> impl IntoView {
    let exercise @ Exercise { moves, is_done, .. } = Exercise::begin(part, board);
    let route = follow::<Option<Route>>(move || Some(Errand::Shortest(part, board)));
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
    let standing = view! { <p class="count">{count}</p> }.into_any();
    let has_shorter = move || shortest.get().is_some_and(|shortest| shortest < moves.get());
    let show = move |_| exercise.replay(untrack(|| route.get()).flatten().unwrap_or_default());
    let navigator = use_navigator();
    let next = move |_| navigator.redirect(Page::Coach(part, None));
    view! {
        <Screen exercise title=text::coach::name(part) words standing>
            <button class="button" hidden=move || !has_shorter() on:click=show>{t!(drill_show)}</button>
            <button class="button primary" on:click=next>{t!(drill_next)}</button>
        </Screen>
    }
}
