//! Whole pages that only say something.

use leptos::prelude::*;

use super::frame::Frame;

/// A page that waits, under a running flag.
#[component]
pub fn Waiting(
    /// What it waits for.
    text: String,
) -> impl IntoView {
    view! {
        <Frame class="middle">
            <p class="flag"></p>
            <h1 class="hint">{text}</h1>
        </Frame>
    }
}

/// A page that says what has happened, and shows the way on.
#[component]
pub fn Notice(
    /// What has happened.
    title: String,
    /// Why, or what to do.
    detail: String,
    /// The way on.
    children: Children,
) -> impl IntoView {
    view! {
        <Frame title=title.clone() class="middle">
            <h1>{title}</h1>
            <p class="hint">{detail}</p>
            {children()}
        </Frame>
    }
}
