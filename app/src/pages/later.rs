//! The pages that a race does not need. The build moves their code into a second module, which is fetched once the
//! first screen is drawn, so that somebody who follows a link to a race does not wait for it.

use std::sync::OnceLock;

use api::ApiError;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use routes::Page;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    best, carry, daily, help, lesson, parts::Loaded, paste, profile, ranks, settings, solo, statistics, story,
};
use crate::{services::server::load, text::t};

/// By then the first screen has had the network to itself.
const FETCH_AFTER_MS: u32 = 2_000;

type Views = fn(Page) -> AnyView;

static VIEWS: OnceLock<Views> = OnceLock::new();

fn views(page: Page) -> AnyView {
    match page {
        Page::Daily(size) => view! { <daily::DailyPage size /> }.into_any(),
        Page::Lesson => view! { <lesson::LessonPage /> }.into_any(),
        Page::Board(board) => view! { <solo::BoardPage board dealt=None /> }.into_any(),
        Page::Dealt(dealt) => view! { <solo::BoardPage board=dealt.board() dealt=Some(dealt) /> }.into_any(),
        Page::Solo(size, shuffle) => view! { <solo::SoloPage size shuffle /> }.into_any(),
        Page::Replay(subject) => view! { <story::StoryPage subject tab=story::Tab::Replay /> }.into_any(),
        Page::Review(subject) => view! { <story::StoryPage subject tab=story::Tab::Review /> }.into_any(),
        Page::Leaderboard(first) => view! { <ranks::LeaderboardPage first /> }.into_any(),
        Page::Dailies(size, day) => view! { <ranks::DailiesPage size day /> }.into_any(),
        Page::Best(id) => view! { <best::BestPage id is_replay=false /> }.into_any(),
        Page::BestReplay(id) => view! { <best::BestPage id is_replay=true /> }.into_any(),
        Page::Profile => view! { <profile::ProfilePage /> }.into_any(),
        Page::Carry(code) => view! { <carry::CarryPage code /> }.into_any(),
        Page::Paste => view! { <paste::PastePage /> }.into_any(),
        Page::Statistics => view! { <statistics::StatisticsPage /> }.into_any(),
        Page::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Page::Help => view! { <help::HelpPage /> }.into_any(),
        Page::Home
        | Page::Race(_)
        | Page::Table(_)
        | Page::Code(_)
        | Page::LocalRace(_)
        | Page::RaceNow(..)
        | Page::Quick(_)
        | Page::Ghost(_) => unreachable!("the first module has this page"),
    }
}

/// The second module holds whatever is reached from here alone. The macro makes this `async`.
#[wasm_split(later, fallible)]
fn second_module() -> Result<Views, SplitLoaderError> {
    Ok(views)
}

async fn fetch() -> Result<Views, ApiError> {
    let views = second_module().await.map_err(|_| ApiError::unreachable())?;
    Ok(*VIEWS.get_or_init(|| views))
}

/// Fetches the second module in a moment. If that fails, the page that needs it asks again.
pub fn fetch_soon() {
    spawn_local(async {
        TimeoutFuture::new(FETCH_AFTER_MS).await;
        fetch().await.ok();
    });
}

/// One of these pages, as soon as its code is here.
pub fn view_of(page: Page) -> AnyView {
    if let Some(views) = VIEWS.get() {
        return views(page);
    }
    let show = move |views: Views| views(page.clone());
    view! { <Loaded answer=load(fetch) offline=t!(page_offline) children=show /> }.into_any()
}
