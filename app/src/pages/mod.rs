//! A module for each page. A page puts components together, and holds no rule. What several pages share
//! and is more than a component with props is in `parts`.

mod best;
mod carry;
mod daily;
mod ghost;
mod help;
mod home;
mod lesson;
mod parts;
mod paste;
mod profile;
mod race;
mod ranks;
mod settings;
mod solo;
mod statistics;
mod story;

use leptos::prelude::*;
use routes::{LinkError, Page};

use self::parts::{DeadEnd, DeadEndPage};
use crate::{
    services::{navigation::use_navigator, updates::use_updates},
    ui::Keyed,
};

/// The view for each page of `routes`.
fn view_of(page: Page) -> AnyView {
    match page {
        Page::Home => view! { <home::HomePage /> }.into_any(),
        Page::Race(id) => view! { <race::RacePage id /> }.into_any(),
        Page::Table(id) => view! { <race::TablePage id /> }.into_any(),
        Page::Code(code) => view! { <race::CodePage code /> }.into_any(),
        Page::LocalRace(id) => view! { <race::LocalRacePage id /> }.into_any(),
        Page::RaceNow(size, level) => view! { <race::RaceNowPage size level /> }.into_any(),
        Page::Quick(size) => view! { <race::QuickMatchPage size /> }.into_any(),
        Page::Daily(size) => view! { <daily::DailyPage size /> }.into_any(),
        Page::Ghost(id) => view! { <ghost::GhostPage id /> }.into_any(),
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
    }
}

/// Whether a reload would cost the player nothing, so that a new release may take over there.
fn can_reload(page: &Page) -> bool {
    matches!(page, Page::Home | Page::Help | Page::Statistics)
}

/// The page that the address bar names. Any part of it may fail with a [`DeadEnd`], which then takes its place.
#[component]
pub fn CurrentPage() -> impl IntoView {
    let navigator = use_navigator();
    let updates = use_updates();
    let show = move |page: Result<Page, LinkError>| {
        updates.set_idle(page.as_ref().is_ok_and(can_reload));
        view! {
            <ErrorBoundary fallback=|errors| view! { <DeadEndPage errors /> }>
                {page.map(view_of).map_err(DeadEnd::BadLink)}
            </ErrorBoundary>
        }
    };
    view! { <Keyed on=move || navigator.visit().page children=show /> }
}
