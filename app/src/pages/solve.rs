//! `/solve/ID`

use journal::{Entry, EntryId};
use leptos::prelude::*;
use routes::{Page, Subject};

use super::{
    parts::{Boast, DeadEnd, Loaded, ShareSolve},
    solo::Game,
};
use crate::{
    platform::{clock, date},
    play::solo::Solo,
    services::{
        journal::{games, local_races, use_journal},
        server::load,
    },
    text::{self, t},
    ui::{BoardFigure, BoardView, Frame, JournalWarning, Link, Tab},
};

/// A game or a race of the player's. One that is still in hand goes on.
#[component]
pub fn SolvePage(id: EntryId) -> impl IntoView {
    if let Some(game) = games::load(id).filter(|game| !game.is_finished()) {
        return view! { <Game solo=Solo::resume(game) /> }.into_any();
    }
    let journal = use_journal();
    let answer = load(move || async move { Ok(journal.entry(id).await) });
    let show =
        |entry: Option<Entry>| entry.map(|entry| view! { <Details entry /> }).ok_or(DeadEnd::UnknownSolve);
    view! { <Loaded answer children=show /> }.into_any()
}

#[component]
fn Details(entry: Entry) -> impl IntoView {
    let summary = entry.summary;
    let id = summary.id;
    let journal = use_journal();
    let is_struck = RwSignal::new(summary.strike.is_struck);
    let outcome = move || {
        let strike = journal::Strike { is_struck: is_struck.get(), ..summary.strike };
        text::journal::outcome(&journal::Summary { strike, ..summary })
    };
    let strike = move |_| {
        is_struck.update(|is_struck| *is_struck = !*is_struck);
        journal.strike(id, is_struck.get_untracked());
    };
    let time = summary.time_ms.map_or_else(|| t!(not_finished), text::seconds);
    let is_sealed = entry.is_sealed(clock::date());
    let board = entry.board().filter(|_| !is_sealed);
    // A device keeps only its last few races against the computer whole.
    let has_result =
        summary.mode.is_race() && (summary.mode != journal::Mode::Computer || local_races::holds(id));
    view! {
        <Frame title=t!(solve) class="solve" tab=Tab::You>
            <JournalWarning />
            <p class="hint">{text::list(&[text::journal::name(&summary), date::local_instant(summary.at)])}</p>
            <h1 class:struck=move || is_struck.get()>{time}</h1>
            <p class="effort">
                <span>{text::moves(summary.moves as usize)}</span> " " <b role="status">{outcome}</b>
            </p>
            {board.map(|position| view! { <figure><BoardView position /></figure> })}
            {entry.figure().map(|figure| view! { <BoardFigure figure /> })}
            {if is_sealed { view! { <p class="fine">{t!(solve_sealed)}</p> }.into_any() } else { ways_on(&entry) }}
            <nav>
                {has_result.then(|| view! { <Link class="quiet" to=local_races::page_of(id) text=t!(story_result) /> })}
                {board.map(|board| view! { <Link class="quiet" to=Page::Board(board) text=t!(reveal_play_again) /> })}
                <button class="quiet" hidden=!summary.mode.is_attempt() on:click=strike>
                    {move || if is_struck.get() { t!(solve_put_back) } else { t!(solve_strike) }}
                </button>
            </nav>
        </Frame>
    }
}

fn ways_on(entry: &Entry) -> AnyView {
    if entry.log().is_none() {
        return view! { <p class="fine">{t!(solve_no_moves)}</p> }.into_any();
    }
    let subject = Subject::Solve(entry.summary.id);
    let boast = entry.solve().map(|solve| Boast::of_solve(solve, entry.figure()));
    view! {
        <div class="row">
            <Link class="button" to=Page::Replay(subject) text=t!(replay) />
            <Link class="button" to=Page::Review(subject) text=t!(review) />
        </div>
        {boast.map(|boast| view! { <ShareSolve boast class="button primary" text=t!(solve_challenge) /> })}
    }
    .into_any()
}
