//! The pages that a race does not need. The build moves their code into a second module, which is fetched once the
//! first screen is drawn, so that somebody who follows a link to a race does not wait for it.

use api::ApiError;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use routes::Page;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    best, carry, daily, help, learn, parts::Loaded, paste, privacy, ranks, settings, solo, solve, story, you,
};
use crate::services::{journal, server::load};

/// By then the first screen has had the network to itself.
const FETCH_AFTER_MS: u32 = 2_000;

type Views = fn(Page) -> AnyView;

fn views(page: Page) -> AnyView {
    match page {
        Page::Daily(size) => view! { <daily::DailyPage size /> }.into_any(),
        Page::Lesson => view! { <learn::NextLessonPage /> }.into_any(),
        Page::Learn => view! { <learn::LearnPage /> }.into_any(),
        Page::Course(lesson) => view! { <learn::LessonPage lesson /> }.into_any(),
        Page::Coach(part, board) => view! { <learn::CoachPage part board /> }.into_any(),
        Page::Board(board) => view! { <solo::BoardPage board dealt=None /> }.into_any(),
        Page::Dealt(dealt) => view! { <solo::BoardPage board=dealt.board() dealt=Some(dealt) /> }.into_any(),
        Page::Solo(size, shuffle) => view! { <solo::SoloPage size shuffle /> }.into_any(),
        Page::Replay(subject) => view! { <story::StoryPage subject tab=story::Tab::Replay /> }.into_any(),
        Page::Review(subject) => view! { <story::StoryPage subject tab=story::Tab::Review /> }.into_any(),
        Page::Finish(subject) => view! { <story::StoryPage subject tab=story::Tab::Finish /> }.into_any(),
        Page::Leaderboard(first) => view! { <ranks::LeaderboardPage first /> }.into_any(),
        Page::Dailies(size, day) => view! { <ranks::DailiesPage size day /> }.into_any(),
        Page::Best(id) => view! { <best::BestPage id is_replay=false /> }.into_any(),
        Page::BestReplay(id) => view! { <best::BestPage id is_replay=true /> }.into_any(),
        Page::Solve(id) => view! { <solve::SolvePage id /> }.into_any(),
        Page::You => view! { <you::YouPage shows_figures=false /> }.into_any(),
        Page::Recover => view! { <carry::RecoverPage /> }.into_any(),
        Page::Carry(code) => view! { <carry::CarryPage code /> }.into_any(),
        Page::Paste => view! { <paste::PastePage /> }.into_any(),
        Page::Statistics => view! { <you::YouPage shows_figures=true /> }.into_any(),
        Page::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Page::Privacy => view! { <privacy::PrivacyPage /> }.into_any(),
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

fn start() -> Views {
    journal::provide_later();
    views
}

/// The second module holds whatever is reached from here alone. The macro makes this `async`.
#[wasm_split(later, fallible)]
fn second_module() -> Result<fn() -> Views, SplitLoaderError> {
    Ok(start)
}

/// The way to these pages.
#[derive(Clone, Copy)]
pub struct Later {
    /// The second module's services outlive whichever page first needs them.
    owner: StoredValue<Owner>,
    views: StoredValue<Option<Views>>,
}

impl Later {
    /// Fetches the second module in a moment. If that fails, the page that needs it asks again.
    pub fn fetch_soon() -> Self {
        let owner = StoredValue::new(Owner::current().expect("a component calls this"));
        let later = Self { owner, views: StoredValue::new(None) };
        spawn_local(async move {
            TimeoutFuture::new(FETCH_AFTER_MS).await;
            later.fetch().await.ok();
        });
        later
    }

    async fn fetch(self) -> Result<Views, ApiError> {
        let start = second_module().await.map_err(|_| ApiError::unreachable())?;
        let views = self.views.get_value().unwrap_or_else(|| self.owner.get_value().with(|| untrack(start)));
        self.views.set_value(Some(views));
        Ok(views)
    }

    /// One of these pages, as soon as its code is here.
    pub fn view_of(self, page: Page) -> AnyView {
        if let Some(views) = self.views.get_value() {
            return views(page);
        }
        let show = move |views: Views| views(page.clone());
        view! { <Loaded answer=load(move || self.fetch()) children=show /> }.into_any()
    }
}
