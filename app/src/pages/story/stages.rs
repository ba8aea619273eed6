//! The coach's few lines on the player's own solve.

use leptos::prelude::*;
use puzzle::coach::{Appraisal, Focus, Part, Stretch};
use routes::Page;
use worker::Errand;

use crate::{
    play::story::Story,
    services::errands::follow,
    text::{self, NOTHING, t},
    ui::Link,
};

/// Where the time went, each stage against its shortest, and the one thing to work on. Somebody who made no move in
/// the story gets none.
#[component]
pub fn Stages(story: StoredValue<Story>) -> impl IntoView {
    let errand = story.with_value(|story| {
        let own = story.solves.iter().find(|solve| solve.is_own && !solve.times.is_empty())?;
        Some(Errand::Appraise(story.board, own.route.clone(), own.times.clone()))
    })?;
    let appraisal = follow::<Appraisal>(move || Some(errand.clone()));
    let body = move || match appraisal.get() {
        Some(appraisal) => view! { <Findings appraisal /> }.into_any(),
        None if appraisal.has_failed() => view! {
            <p class="problem">{t!(stages_failed)}</p>
            <button class="quiet retry" on:click=move |_| appraisal.retry()>{t!(solver_retry)}</button>
        }
        .into_any(),
        None => view! { <p class="hint">{t!(stages_looking)}</p> }.into_any(),
    };
    Some(view! { <section class="card stages" aria-label=t!(stages)>{body}</section> })
}

#[component]
fn Findings(appraisal: Appraisal) -> impl IntoView {
    let is_praised = appraisal.praise().is_some();
    let advice = match appraisal.focus() {
        Some(focus) => view! { <ToWorkOn focus is_praised /> }.into_any(),
        None => is_praised.then(|| view! { <p class="focus">{t!(focus_none)}</p> }).into_any(),
    };
    let has_shortest =
        appraisal.stages.iter().any(|stage| stage.part.is_provable()) || !appraisal.costs.is_empty();
    let shortest_note = has_shortest.then(|| t!(stages_shortest_note));
    view! {
        <p class="summary">{text::coach::summary(&appraisal)}</p>
        {(!appraisal.stages.is_empty()).then(|| table(&appraisal.stages))}
        {advice}
        <p class="fine">{text::sentences(&[shortest_note, Some(t!(stages_thinking_note))])}</p>
    }
}

fn again(stretch: Stretch) -> Page {
    // A stage with no proven length has no target to drill at, so the coach goes on with the whole board.
    let part = if stretch.part.is_provable() { stretch.part } else { Part::Board(stretch.part.size()) };
    Page::Coach(part, Some(stretch.from))
}

fn table(stages: &[Stretch]) -> AnyView {
    let is_proven = stages.iter().all(|stage| stage.part.is_provable());
    let row = |&stage: &Stretch| {
        let link = (is_proven && !stage.part.is_done(stage.from)).then(|| again(stage).to_string());
        view! {
            <tr>
                <th scope="row">
                    <a href=link>{text::coach::name(stage.part)}</a>
                    {(!stage.is_finished).then(|| view! { <small>{t!(stages_unfinished)}</small> })}
                </th>
                <td>{stage.moves.to_string()}</td>
                <td hidden=!is_proven>{stage.shortest.map_or(NOTHING.into(), |moves| moves.to_string())}</td>
                <td>{text::seconds(stage.pace.thinking_ms)}</td>
                <td>{text::seconds(stage.pace.moving_ms)}</td>
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <td></td>
                    <th scope="col">{t!(standings_moves)}</th>
                    <th scope="col" hidden=!is_proven>{t!(stages_shortest)}</th>
                    <th scope="col">{t!(stages_thinking)}</th>
                    <th scope="col">{t!(stages_moving)}</th>
                </tr>
            </thead>
            <tbody>{stages.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
fn ToWorkOn(focus: Focus, is_praised: bool) -> impl IntoView {
    let (Focus::Stopped(stretch) | Focus::Moves(stretch) | Focus::Thinking(stretch)) = focus;
    let part = text::coach::name(stretch.part);
    let heading = if is_praised { t!(focus_gain, part) } else { t!(focus, part) };
    view! {
        <p class="focus"><b>{heading}</b> " " {text::coach::focus(focus)}</p>
        <Link class="button primary" to=again(stretch) text=t!(focus_again) />
    }
}
