//! Whole pages that only say something.

use leptos::prelude::*;

use routes::Page;

use super::{frame::Frame, link::Link, tabs::Tab};
use crate::text::t;

/// A page that waits, under a running flag. If it waits long, it shows the way home.
#[component]
pub fn Waiting(
    /// What it waits for.
    text: String,
) -> impl IntoView {
    view! {
        <Frame class="middle" translatable=true tab=Tab::of_page_on_show()>
            <p class="flag"></p>
            <h1 class="hint">{text}</h1>
            <Link class="quiet way-on" to=Page::Home text=t!(go_home) />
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
        <Frame title=title.clone() class="middle" translatable=true>
            <h1>{title}</h1>
            <p class="hint">{detail}</p>
            {children()}
        </Frame>
    }
}
