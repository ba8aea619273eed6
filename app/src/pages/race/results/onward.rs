//! Where the end screen leads, which depends on the occasion.

use api::Source;
use leptos::{ev, prelude::*};
use puzzle::Dealt;
use race::{Occasion, Solve};
use routes::Page;

use crate::{
    pages::parts::{RematchNews, SendSolve},
    platform::events::{is_aimed_at, is_shortcut, listen},
    play::race::Session,
    services::{
        journal::local_races,
        navigation::use_navigator,
        server::{ServerAction, Trouble},
    },
    text::t,
    ui::{Actions, Link},
};

const MAIN: &str = "button primary";

/// The player's solve, if they finished. The server knows nothing of a local race, so it is sent that whole.
fn own_solve(session: Session) -> Option<Source> {
    session.own_seat()?.progress?.outcome?.finish()?;
    let Some(ghost) = session.local_ghost() else { return Some(Source::Race(session.id)) };
    let board = ghost.deal.board;
    let dealt = ghost.deal.seed.map(|seed| Dealt { seed, size: board.size(), shuffle: ghost.deal.shuffle });
    Some(Source::Solve(Solve { board, dealt, log: ghost.log, from_first_move: false, practice: None }))
}

#[component]
pub fn Onward(
    session: Session,
    /// Whether the board may be shown and sent, which today's daily one may not.
    is_open: bool,
) -> impl IntoView {
    let trouble = RwSignal::new(None);
    let size = session.view.read_untracked().settings.size;
    let solve = own_solve(session).filter(|_| is_open);
    let own_board = move || is_open.then(|| view! { <OwnBoard session trouble /> });
    let occasion = session.view.read_untracked().occasion;
    let ways = match (occasion, solve) {
        (Occasion::Table, _) => view! { <Rematch session trouble /> {own_board()} }.into_any(),
        (Occasion::Quick, _) => view! {
            <Rematch session trouble />
            <Link class="quiet" to=Page::Quick(size) text=t!(results_new_rivals) />
            {own_board()}
        }
        .into_any(),
        (Occasion::Daily { day, .. }, _) if is_open => {
            view! { <Link class=MAIN to=Page::Dailies(size, Some(day)) text=t!(daily_its_ranking) /> {own_board()} }
                .into_any()
        }
        (Occasion::Daily { .. }, _) => {
            view! { <Link class=MAIN to=Page::Daily(size) text=t!(results_daily_ranking) /> {own_board()} }
                .into_any()
        }
        (Occasion::Ghost(challenge), Some(source)) => view! {
            <SendSolve source text=t!(ghost_send_back) class=MAIN trouble />
            <Link class="quiet" to=Page::Ghost(challenge.ghost) text=t!(results_try_again) />
        }
        .into_any(),
        (Occasion::Ghost(challenge), None) => view! {
            <Link class=MAIN to=Page::Ghost(challenge.ghost) text=t!(results_try_again) />
            {own_board()}
        }
        .into_any(),
    };
    view! {
        <Actions trouble>
            <p class="hint" role="status">
                {move || session.rematch_asked_by().map(|name| view! { <RematchNews name /> })}
            </p>
            {ways}
        </Actions>
    }
}

#[component]
fn Rematch(session: Session, trouble: Trouble) -> impl IntoView {
    let navigator = use_navigator();
    let action = ServerAction::new(trouble);
    let rematch = move || {
        action.run(async move {
            navigator.go(local_races::page_of(session.rematch().await?));
            Ok(())
        });
    };
    listen(ev::keydown, move |key| {
        let is_meant =
            !key.repeat() && !is_shortcut(&key) && !is_aimed_at(&key, "button, a, summary, dialog *");
        if key.key() == "Enter" && is_meant {
            rematch();
        }
    });
    view! {
        <button class=MAIN aria-keyshortcuts="Enter" disabled=move || action.is_pending() on:click=move |_| rematch()>
            {t!(rematch)}
        </button>
        <p class="hint key-hint">{t!(rematch_key)}</p>
    }
}

/// Offers to send the player's solve, or else to finish it.
#[component]
fn OwnBoard(session: Session, trouble: Trouble) -> impl IntoView {
    if let Some(source) = own_solve(session) {
        return Some(view! { <SendSolve source text=t!(ghost_send) class="quiet" trouble /> }.into_any());
    }
    let own = session.own.get_untracked().filter(|own| !own.position.is_done())?;
    Some(
        view! { <Link class="quiet" to=Page::Board(own.position) text=t!(results_finish_board) /> }
            .into_any(),
    )
}
