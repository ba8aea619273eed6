//! Playing alone. None of it needs a server.

mod controls;
mod paste;
mod session;
mod verdict;

use leptos::{ev, prelude::*};
use puzzle::{Board, Dealt, Run, Shuffle, Size};
use race::{Refusal, solo::Game};

use self::{
    controls::{controls, share_button},
    session::Solo,
    verdict::{verdict, why_practice},
};
pub use self::{
    paste::paste_page,
    session::{last_dealt, unfinished},
};
use crate::{
    asking::refused,
    board::{face_down, playable},
    format,
    frame::{changing, dead_end, problem, sentence, set_title, switch},
    ghost,
    platform::{announce, clock, every, is_aimed_at, listen, storage},
    proofs,
    race::{is_sealed, note_run},
    story,
};

const TICK_MS: u32 = 100;
const SHOWN_MOVE_MS: u32 = 280;

pub fn solo_page(size: Size, shuffle: Shuffle) -> AnyView {
    screen(Solo::dealt(size, shuffle))
}

pub fn board_page(link: Result<(Board, Option<Dealt>), String>) -> AnyView {
    match link {
        Ok((board, _)) if is_sealed(board) => refused(Refusal::DailySealed),
        Ok((board, dealt)) => screen(Solo::known(board, dealt)),
        Err(cause) => dead_end("That link holds no board", sentence(&cause)),
    }
}

fn screen(solo: Solo) -> AnyView {
    let (size, dealt) = solo.game.with_untracked(|game| (game.board().size(), game.dealt()));
    let title = dealt.map_or(size.to_string(), |dealt| format!("{size} {}", dealt.shuffle));
    set_title(&title);
    let now = RwSignal::new(clock::unix());
    every(TICK_MS, move || {
        if solo.game.with_untracked(Game::is_running) {
            now.set(clock::unix());
        }
    });
    every(SHOWN_MOVE_MS, move || solo.show_next_move());
    listen(ev::keydown, move |key| {
        if key.code() == "Space"
            && !is_aimed_at(&key, "button, input")
            && !(key.ctrl_key() || key.alt_key() || key.meta_key())
        {
            key.prevent_default();
            if !key.repeat() {
                solo.deal_next();
            }
        }
    });

    let verdict = Memo::new(move |_| solo.game.with(verdict));
    Effect::new(move || {
        if let Some(verdict) = verdict.get() {
            let (time, moves) = solo
                .game
                .with_untracked(|game| (format::time(game.time(0)), format::count(game.moves(), "move")));
            announce(&format!("Done in {time} seconds and {moves}. {}", verdict.headline));
        }
    });
    let (solve, trouble) = (Memo::new(move |_| solo.game.with(Game::solve)), RwSignal::new(None));
    Effect::new(move || {
        trouble.set(None);
        if let Some(solve) = solve.get().filter(|solve| solve.practice.is_none()) {
            note_run(solve.board, Some(solve.log.last_time()));
        }
    });
    let send = move |solve: Option<race::Solve>| {
        solve
            .map(|solve| ghost::sending("quiet send", "Send my run", trouble, api::Source::Solve(solve)))
            .into_any()
    };

    let clock = move || {
        solo.game.with(|game| {
            if game.is_finished() { format::time(game.time(0)) } else { format::clock(game.time(now.get())) }
        })
    };
    let is_paused = Memo::new(move |_| solo.game.with(Game::is_paused));
    let board = move |is_paused| {
        match is_paused {
        false => playable(Signal::derive(move || solo.on_board()), Signal::derive(move || solo.hint().map(Run::from)), move |run| solo.slide(run)),
        true => view! {
            {face_down(size)}
            <div class="paused"><button class="button primary" on:click=move |_| solo.toggle_pause()>"Resume"</button></div>
        }
        .into_any(),
    }
    };
    view! {
        <main
            class="live solo"
            class:finished=move || verdict.with(Option::is_some)
            class:feat=move || solo.aid.with(Option::is_none) && verdict.with(|verdict| verdict.as_ref().is_some_and(|verdict| verdict.is_feat))
        >
            <div class="tools">
                <a class="quiet" href="/">"Home"</a>
                <h1>{title}</h1>
                <a
                    class="quiet review-link"
                    href="/solo/review"
                    hidden=move || !solo.game.with(|game| game.is_finished() && game.moves() > 0)
                    on:click=move |_| solo.game.with_untracked(|game| story::SOLO_GAME.save(game))
                >
                    "Review"
                </a>
                {share_button(solo)}
            </div>
            <div class="panel">
                {controls(solo)}
                <div class="message">
                    <p class="headline">{changing(move || verdict.get().map(|verdict| verdict.headline))}</p>
                    <p>{changing(move || aid_news(solo).or_else(|| verdict.get().map(|verdict| verdict.detail)).or_else(|| solo.game.with(news)))}</p>
                    {switch(move || solve.get(), send)}
                    {problem(trouble)}
                    <p class="problem" role="status">{changing(storage::warning)}</p>
                </div>
            </div>
            <div class="score">
                <div>
                    <b class="clock">{changing(clock)}</b>
                    {claim(solo)}
                    <span class="moves">{changing(move || format::count(solo.game.with(Game::moves), "move"))}</span>
                </div>
            </div>
            <div class="arena">{switch(move || is_paused.get(), board)}</div>
        </main>
    }
    .into_any()
}

fn claim(solo: Solo) -> AnyView {
    let text = move || {
        solo.game.with(|game| match (game.claim(), game.par_beaten_by()) {
            (Some(claim), Some(own)) => format!("{claim}, yours {}", own.len()),
            (Some(claim), None) => claim.to_string(),
            _ if proofs::has_failed() => "No solver".into(),
            _ => "Working…".into(),
        })
    };
    let is_fewest = move || solo.game.with(|game| game.claim().is_some_and(|claim| claim.fewest().is_some()));
    view! { <span class="claim" class:fewest=is_fewest>{changing(text)}</span> }.into_any()
}

fn news(game: &Game) -> Option<String> {
    match game.practice() {
        _ if game.claim().is_none() && proofs::has_failed() => {
            Some("The solver did not load. It tries again with the next board.".into())
        }
        Some(practice) => Some(why_practice(practice).into()),
        None => (game.moves() == 0).then(|| "The clock starts with your first move.".into()),
    }
}

fn aid_news(solo: Solo) -> Option<String> {
    solo.aid.get().filter(|_| !proofs::has_failed())?;
    let hint = solo.hint().and_then(|direction| {
        let words = format::tile_move(solo.game.with(Game::position), direction)?;
        Some(format!("Slide {words}.")).inspect(|hint| announce(hint))
    });
    let showing = || {
        solo.showing()
            .map(|(_, route, made)| format!("Showing move {} of {}.", made.min(route.len()), route.len()))
    };
    hint.or_else(showing).or(Some("Looking for a route…".into()))
}
