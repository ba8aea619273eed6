//! The screen of an exercise, whether it is a lesson's or a drill's.

use leptos::{ev::MouseEvent, prelude::*};
use puzzle::{Board, coach::Advice};
use routes::Page;

use crate::{
    platform::{announcer::announce, effect, events::blur_if_pointed},
    play::coach::{Exercise, Help},
    text::{self, t},
    ui::{BoardView, Keyed, Link, PlayableBoard, Rich, set_title},
};

/// The goal, the board, and help by degrees.
#[component]
pub fn Screen(
    exercise: Exercise,
    title: String,
    /// What is said under the goal while no help is on, and under the praise once it is reached.
    words: Signal<Option<String>>,
    /// The page that the corner leads back to, and its name.
    #[prop(default = (Page::Learn, t!(tab_learn)))]
    back: (Page, String),
    /// What stands over the goal, such as the place in the course.
    standing: AnyView,
    /// The way on, which shows once the goal is reached.
    children: Children,
) -> impl IntoView {
    set_title(&title);
    let is_done = exercise.is_done;
    let headline = move || if is_done.get() { t!(coach_done) } else { text::coach::goal(exercise.part) };
    let reason = Memo::new(move |_| exercise.reason().as_ref().map(text::coach::reason));
    let said = move || match reason.get() {
        Some(text) => view! { <Rich text part=|text| view! { <b>{text}</b> } /> }.into_any(),
        None => words.get().into_any(),
    };
    let cue = Memo::new(move |_| cue(exercise));
    effect(move || {
        if let Some(cue) = cue.get() {
            announce(&cue);
        }
    });
    let destinations = move || exercise.reason().as_ref().map(Advice::destinations).unwrap_or_default();
    let restart = move |click: MouseEvent| {
        blur_if_pointed(click);
        exercise.restart();
    };
    view! {
        <main class="live solo coached" translate="no" class:finished=is_done>
            <div class="tools">
                <Link class="quiet" to=back.0 text=back.1 />
                <h1>{title}</h1>
                <button class="quiet share" on:click=restart>{t!(solo_restart)}</button>
            </div>
            <div class="panel">
                {standing}
                <div class="card teaching">
                    <div role="status">
                        <p class="headline">{headline}</p>
                        <p class="reason">{said}</p>
                    </div>
                    <p class="cue">{cue}</p>
                </div>
                <Sketch exercise />
            </div>
            <div class="helps row" hidden=is_done>
                {exercise.has_reasons.then(|| view! { <HelpButton exercise help=Help::Tile /> })}
                <HelpButton exercise help=Help::Move />
                <HelpButton exercise help=Help::Step />
            </div>
            <div class="helps onward row" hidden=move || !is_done.get()>{children()}</div>
            <div class="arena">
                <PlayableBoard
                    position=move || exercise.on_board()
                    hint=move || exercise.next_run()
                    destinations=Signal::derive(destinations)
                    on_slide=Callback::new(move |run| exercise.slide(run))
                />
            </div>
        </main>
    }
}

/// Follows what the player is to do this very moment, if the help says.
fn cue(exercise: Exercise) -> Option<String> {
    if exercise.advice.has_failed() && !exercise.is_done.get() {
        return Some(t!(coach_failed));
    }
    if exercise.help.get() == Help::Step {
        return Some(t!(coach_watch));
    }
    let position = exercise.position.get();
    Some(t!(coach_tap, tile = position.tiles()[position.square_for(exercise.next_run()?)?]))
}

#[component]
fn HelpButton(exercise: Exercise, help: Help) -> impl IntoView {
    let text = move || match (help, exercise.help.get()) {
        (Help::Step, Help::Step) => t!(solo_stop),
        (Help::Step, _) => t!(coach_show),
        (Help::Move, _) => t!(coach_move),
        _ => t!(coach_tile),
    };
    let press = move |click: MouseEvent| {
        blur_if_pointed(click);
        exercise.ask(help);
    };
    view! { <button class="button" on:click=press>{text}</button> }
}

/// A small picture of where the tiles are going: the goal, or with help on, the end of the moves in hand.
#[component]
fn Sketch(exercise: Exercise) -> impl IntoView {
    // It is drawn once for each aim, so that it keeps still while the player works.
    let aim = Memo::new(move |_| exercise.reason().map(|advice| (advice.step(), advice.aim)));
    let picture = move |_| {
        let goal = (Board::done(exercise.part.size()), exercise.part.tiles());
        let of_advice =
            |advice: Advice| Some((advice.board.after(&advice.route).ok()?, advice.step().tiles()));
        let (position, lit) = exercise.reason().and_then(of_advice).unwrap_or(goal);
        view! { <BoardView position lit /> }
    };
    view! { <div class="sketch" hidden=exercise.is_done><Keyed on=move || aim.get() children=picture /></div> }
}
