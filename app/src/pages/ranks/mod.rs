//! The Ranks tab: best times, ratings, and past daily boards.

mod calendar;
mod dailies;
mod leaderboard;

use api::{By, Leaderboard};
use leptos::prelude::*;
use routes::Page;

pub use self::{dailies::DailiesPage, leaderboard::LeaderboardPage};
use crate::{
    services::server::Loading,
    text::{self, t},
    ui::{Frame, Tab},
};

/// What the three pages share: the way to each other, which keeps what the player has chosen.
#[component]
fn RanksFrame(
    /// The page's name.
    title: String,
    /// Follows the choices that the other pages are to start with.
    chosen: Signal<Leaderboard>,
    /// The leaderboards on show, or `None` for the past daily boards.
    current: Option<By>,
    children: Children,
) -> impl IntoView {
    let link = |(section, name): (Option<By>, String)| {
        let page = move || match section {
            Some(by) => Page::Leaderboard(Leaderboard { by, ..chosen.get() }),
            None => Page::Dailies(chosen.get().size, None),
        };
        view! { <a href=move || page().to_string() aria-current=(section == current).then_some("page")>{name}</a> }
    };
    let links =
        [(Some(By::Time), t!(ranks_times)), (Some(By::Rating), t!(ranks_ratings)), (None, t!(ranks_dailies))];
    let links = Vec::from(links.map(link));
    view! {
        <Frame title=title.clone() class="ranks" tab=Tab::Ranks>
            <h1 class="unseen">{title}</h1>
            <nav class="tab-pages" aria-label=t!(tab_ranks)>{links}</nav>
            {children()}
        </Frame>
    }
}

/// Stands in the place of a table that has no rows.
fn say(text: String) -> AnyView {
    view! { <p class="card empty" role="status">{text}</p> }.into_any()
}

/// Gives the answer, or else what to say meanwhile. The choices stay in use while a table loads.
fn ready<T>(answer: Loading<T>) -> Result<T, String> {
    match answer {
        Loading::Waiting => Err(t!(one_moment)),
        Loading::Unreachable => Err(t!(page_offline)),
        Loading::Refused(error) => Err(text::api_error(&error)),
        Loading::Ready(answer) => Ok(answer),
    }
}
