//! `/best/ID` and `/best/ID/replay`

use api::{BestSolve, By, Leaderboard, Period};
use leptos::prelude::*;
use race::{Figure, GhostId, Refusal, Token};
use routes::Page;

use super::{
    parts::{Loaded, RaceGhostButton},
    story::ReplayPlayer,
};
use crate::{
    play::story::Story,
    services::server::load,
    text::{self, t},
    ui::{Actions, BoardFigure, FaceDownBoard, Frame, Link, Notice, Tab, TokenMark},
};

/// The solve behind a best time, alone.
#[component]
pub fn BestPage(
    id: GhostId,
    /// Whether it is being watched. Until then its board stays face down, so that it can be raced unseen.
    is_replay: bool,
) -> impl IntoView {
    let answer = load(move || async move {
        match api::get_best(id).await {
            Err(error) if error.refusal == Some(Refusal::UnknownGhost) => Ok(None),
            answer => answer.map(Some),
        }
    });
    let show = move |best: Option<BestSolve>| match best {
        None => view! { <Gone /> }.into_any(),
        Some(best) if is_replay => view! { <Watch id best /> }.into_any(),
        Some(best) => view! { <Offer id best /> }.into_any(),
    };
    view! { <Loaded answer children=show /> }
}

#[component]
fn Offer(id: GhostId, best: BestSolve) -> impl IntoView {
    let size = best.board.size();
    let trouble = RwSignal::new(None);
    let token = best.token.unwrap_or_else(|| Token::of_name(&best.name));
    let figure = Figure { kind: best.claim.kind, moves: best.claim.moves };
    view! {
        <Frame title=t!(best) class="best" tab=Tab::Ranks>
            <div class="solve">
                <h1><TokenMark token /> <bdi>{text::names::of_person(&best.name)}</bdi></h1>
                <b class="time">{text::seconds(best.log.last_time())}</b>
                <div class="effort">
                    <p>{text::moves(best.log.len())}</p>
                    <BoardFigure figure />
                </div>
                <p class="hint">{t!(best_set, size, shuffle = best.shuffle, date = text::days::date(best.day))}</p>
            </div>
            <figure><FaceDownBoard size /></figure>
            <Actions trouble>
                <RaceGhostButton id text=t!(ghost_race) class="button primary" trouble />
                <Link class="button" to=Page::BestReplay(id) text=t!(best_watch) />
            </Actions>
        </Frame>
    }
}

#[component]
fn Watch(id: GhostId, best: BestSolve) -> impl IntoView {
    view! {
        <Frame title=t!(replay) class="story">
            <header>
                <h1>{t!(replay)}</h1>
                <Link to=Page::Best(id) text=t!(ghost_race) />
            </header>
            <ReplayPlayer story=Story::of_best(best) />
        </Frame>
    }
}

#[component]
fn Gone() -> impl IntoView {
    let (size, shuffle) = (Default::default(), puzzle::Shuffle::Full);
    let times = Page::Leaderboard(Leaderboard { size, shuffle, by: By::Time, period: Period::All });
    view! {
        <Notice title=t!(best_gone) detail=t!(best_gone_cause)>
            <Link class="button primary" to=times text=t!(leaderboard_times) />
        </Notice>
    }
}
