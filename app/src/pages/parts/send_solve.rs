//! Makes a ghost of a finished solve.

use api::Source;
use leptos::prelude::*;
use routes::Page;

use crate::{
    services::{player::with_name, server::Trouble},
    ui::ActionButton,
};

/// A button that makes a ghost, and goes to the page with its link.
#[component]
pub fn SendSolve(
    /// The solve.
    source: Source,
    /// The button's words.
    text: String,
    /// The button's look.
    class: &'static str,
    /// Where a failure is told.
    trouble: Trouble,
) -> impl IntoView {
    view! { <ActionButton to=move || make_ghost(source.clone()) text class trouble /> }
}

async fn make_ghost(source: Source) -> Result<Page, api::ApiError> {
    with_name(async |name| api::make_ghost(source.clone(), name).await).await.map(Page::Ghost)
}
