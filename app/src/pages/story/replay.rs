//! Every solve side by side, on one clock.

use leptos::prelude::*;
use race::{Millis, record::Kind};
use worker::Errand;

use super::label::label;
use crate::{
    play::story::{Replay, SPEEDS, START, Story, Trace},
    services::errands::Errands,
    text::{self, t},
    ui::{BoardView, Choice, CopyButton, Lane, Track},
};

/// A larger race shows its leaders, the player and their neighbours.
const MOST_LANES: usize = 6;

#[component]
pub fn ReplayPlayer(story: Story) -> impl IntoView {
    let kind = story.claim.as_ref().map(|claim| claim.kind);
    let size = story.board.size();
    let pace = kind
        .zip(story.solves.first())
        .map(|(kind, first)| t!(replay_pace, kind, who = first.who(), name = text::isolated(&first.name)));
    // The claim goes first, so that it is beside the best players in a race of any size.
    let solves: Vec<Trace> = story.claimed_solve().into_iter().chain(story.solves).collect();
    let replay = Replay::new(&solves);
    let links = slidysim_links(&solves);
    let raced = solves.clone();
    let players = raced.iter().filter(|solve| solve.token.is_some()).count();
    let lanes = Signal::derive(move || {
        raced.iter().zip(0..).filter_map(|(solve, id)| lane(id, solve, replay.time.get())).collect::<Vec<_>>()
    });
    let board = move |(nth, solve): (usize, Trace)| {
        let link = Signal::derive(move || links.read().get(nth).cloned());
        let is_fewest = nth == 0 && kind == Some(Kind::Fewest);
        view! { <ReplayedBoard solve replay is_fewest link /> }
    };
    view! {
        <Track size lanes players room=MOST_LANES />
        <ul class="rivals" aria-label=t!(rivals_boards)>{solves.into_iter().enumerate().map(board).collect_view()}</ul>
        <p class="fine">{pace}</p>
        <Transport replay />
    }
}

/// A player's place on the track at an instant. The Fewest or Par route is no player, and has none.
fn lane(id: u32, solve: &Trace, time: Millis) -> Option<Lane> {
    let position = solve.positions[solve.times.partition_point(|&at| Millis::from(at) <= time)];
    let finish_ms = position.is_done().then(|| solve.end());
    Some(Lane {
        id,
        name: solve.name.clone(),
        token: solve.token?.get(),
        settled: position.settled(),
        finish_ms,
        note: finish_ms.map(text::seconds),
        is_own: solve.is_own,
    })
}

/// A link for each solve, once the worker has written them.
fn slidysim_links(solves: &[Trace]) -> RwSignal<Vec<String>> {
    let links = RwSignal::new(Vec::new());
    let solves = solves.iter().map(|solve| (solve.positions[0], solve.route.clone(), solve.times.clone()));
    Errands::default()
        .run(&Errand::Links(solves.collect()), move |written| links.set(written.unwrap_or_default()));
    links
}

#[component]
fn ReplayedBoard(
    solve: Trace,
    replay: Replay,
    is_fewest: bool,
    link: Signal<Option<String>>,
) -> impl IntoView {
    let label = label(&solve);
    let Trace { route, times, positions, .. } = solve;
    let made = Memo::new(move |_| times.partition_point(|&at| Millis::from(at) <= replay.time.get()));
    let position = Signal::derive(move || positions[made.get()]);
    let caption = move || {
        let moves = made.get();
        if position.get().is_done() { t!(replay_done_in, moves) } else { text::moves(moves) }
    };
    let notation = Signal::derive(move || position.get().to_string());
    let has_moves = !route.is_empty();
    view! {
        <li class="rival" class:shortest=is_fewest>
            <BoardView position />
            {label}
            <small>{caption}</small>
            <div class="copies">
                <CopyButton text=t!(board) label=t!(copy_board) content=notation />
                <CopyButton text=t!(replay_route) label=t!(copy_route) content=route.to_string() />
            </div>
            <a class="slidysim" href=move || link.get().filter(|_| has_moves) target="_blank" rel="noreferrer">
                {t!(replay_in_slidysim)}
            </a>
        </li>
    }
}

/// The clock, the slider, the buttons and the speed.
#[component]
fn Transport(replay: Replay) -> impl IntoView {
    let time = move || text::time(replay.time.get().max(0) as u32);
    view! {
        <footer class="actions player">
            <b class="clock">{time}</b>
            <input
                type="range"
                aria-label=t!(time)
                aria-valuetext=time
                min=START.to_string()
                max=replay.end.to_string()
                prop:value=move || replay.time.get().to_string()
                on:input=move |input| replay.go_to(event_target_value(&input).parse().unwrap_or(START))
            />
            <div class="row">
                <button class="button" on:click=move |_| replay.step_back()>{t!(replay_step_back)}</button>
                <button class="button primary" on:click=move |_| replay.toggle()>
                    {move || if replay.is_playing.get() { t!(pause) } else { t!(play) }}
                </button>
                <button class="button" on:click=move |_| replay.step_on()>{t!(replay_step_on)}</button>
            </div>
            <Choice
                name="speed"
                label=t!(replay_speed)
                options=SPEEDS.map(|(speed, sign)| (speed, sign.into())).into()
                chosen=move || replay.speed.get()
                on_choose=move |picked| replay.speed.set(picked)
            />
        </footer>
    }
}
