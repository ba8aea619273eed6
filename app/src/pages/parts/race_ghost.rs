//! The way into a race against a ghost, whether a friend sent it or it is a best time.

use leptos::prelude::*;
use race::GhostId;
use routes::Page;

use crate::{
    services::{player::with_name, server::Trouble},
    ui::ActionButton,
};

/// A button that makes a race against a ghost, and goes to it.
#[component]
pub fn RaceGhostButton(id: GhostId, text: String, class: &'static str, trouble: Trouble) -> impl IntoView {
    let play =
        move || async move { with_name(async |name| api::race_ghost(id, name).await).await.map(Page::Race) };
    view! { <ActionButton to=play text class trouble /> }
}
