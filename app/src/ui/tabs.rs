//! The app's four places.

use api::{By, Leaderboard, Period};
use leptos::prelude::*;
use puzzle::Shuffle;
use routes::{Page, Section};

use crate::{
    services::{journal::pace, navigation::use_navigator},
    text::t,
};

/// One of the app's four places.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Learn,
    Ranks,
    You,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Ranks, Self::You];

    /// The place that lists the page on show, if any does.
    pub(super) fn of_page_on_show() -> Option<Self> {
        let section = section_on_show()?;
        Self::ALL.into_iter().find(|tab| tab.page().section() == section)
    }

    fn name(self) -> String {
        match self {
            Self::Play => t!(tab_play),
            Self::Learn => t!(tab_learn),
            Self::Ranks => t!(tab_ranks),
            Self::You => t!(tab_you),
        }
    }

    /// An outline on a square of 24.
    fn icon(self) -> &'static str {
        match self {
            Self::Play => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM21 17h-7m3-3-3 3 3 3",
            Self::Learn => "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
            Self::Ranks => "M9 20V5h6v15M9 11H3v9h18v-6h-6",
            Self::You => "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 20c2-6 14-6 16 0",
        }
    }

    /// The page that it leads to.
    fn page(self) -> Page {
        let size = pace::last_size().unwrap_or_default();
        let leaderboard = Leaderboard { size, shuffle: Shuffle::Full, by: By::Time, period: Period::All };
        match self {
            Self::Play => Page::Home,
            Self::Learn => Page::Learn,
            Self::Ranks => Page::Leaderboard(leaderboard),
            Self::You => Page::You,
        }
    }
}

fn section_on_show() -> Option<Section> {
    untrack(|| use_navigator().visit()).page.ok().map(|page| page.section())
}

/// The four tabs. They lie along the foot of a phone, and in the bar of a wider window.
#[component]
pub(super) fn Tabs(
    /// The place that the page on show is in.
    current: Tab,
) -> impl IntoView {
    let link = |tab: Tab| {
        // A link from home to home would only throw its board away.
        let is_link = current != Tab::Play || tab != Tab::Play;
        view! {
            <a href=is_link.then(|| tab.page().to_string()) aria-current=(tab == current).then_some("true")>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=tab.icon() /></svg>
                {tab.name()}
            </a>
        }
    };
    view! { <nav class="app-tabs" aria-label=t!(tabs)>{Vec::from(Tab::ALL.map(link))}</nav> }
}
