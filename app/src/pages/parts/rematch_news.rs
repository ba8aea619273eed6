//! The line that follows a player from a race's end screen to its replay and review.

use leptos::prelude::*;

use crate::{
    text::t,
    ui::{Rich, SLOT},
};

/// Says who wants a rematch.
#[component]
pub fn RematchNews(
    /// Their name.
    name: String,
) -> impl IntoView {
    view! { <Rich text=t!(rematch_wanted, name = SLOT) part=|_| view! { <bdi>{name}</bdi> } /> }
}
