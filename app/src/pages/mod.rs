//! A module for each page. A page puts components together, and holds no rule. What several pages share
//! and is more than a component with props is in `parts`.

mod best;
mod carry;
mod daily;
mod ghost;
mod help;
mod home;
mod later;
mod learn;
mod parts;
mod paste;
mod privacy;
mod race;
mod ranks;
mod settings;
mod solo;
mod solve;
mod story;
mod you;

use leptos::prelude::*;
use routes::{LinkError, Page};

use self::{
    later::Later,
    parts::{DeadEnd, DeadEndPage},
};
use crate::{
    services::{navigation::use_navigator, updates::use_updates},
    ui::Keyed,
};

/// The view for each page of `routes`. Those that lead into a race are named here, and so come with the first module.
fn view_of(page: Page, later: Later) -> AnyView {
    match page {
        Page::Home => view! { <home::HomePage /> }.into_any(),
        Page::Race(id) => view! { <race::RacePage id /> }.into_any(),
        Page::Table(id) => view! { <race::TablePage id /> }.into_any(),
        Page::Code(code) => view! { <race::CodePage code /> }.into_any(),
        Page::LocalRace(id) => view! { <race::LocalRacePage id /> }.into_any(),
        Page::RaceNow(size, level) => view! { <race::RaceNowPage size level /> }.into_any(),
        Page::Quick(size) => view! { <race::QuickMatchPage size /> }.into_any(),
        Page::Ghost(id) => view! { <ghost::GhostPage id /> }.into_any(),
        other => later.view_of(other),
    }
}

/// Whether a reload would cost the player nothing, so that a new release may take over there.
fn can_reload(page: &Page) -> bool {
    matches!(page, Page::Home | Page::Help)
}

/// The page that the address bar names. Any part of it may fail with a [`DeadEnd`], which then takes its place.
#[component]
pub fn CurrentPage() -> impl IntoView {
    let navigator = use_navigator();
    let updates = use_updates();
    let later = Later::fetch_soon();
    let show = move |page: Result<Page, LinkError>| {
        updates.set_idle(page.as_ref().is_ok_and(can_reload));
        view! {
            <ErrorBoundary fallback=|errors| view! { <DeadEndPage errors /> }>
                {page.map(|page| view_of(page, later)).map_err(DeadEnd::BadLink)}
            </ErrorBoundary>
        }
    };
    view! { <Keyed on=move || navigator.visit().page children=show /> }
}
