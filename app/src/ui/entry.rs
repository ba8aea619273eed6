//! A line in a list of solves.

use leptos::prelude::*;
use routes::Page;

use crate::text;

/// One solve in a `<ul class="entries">`: what it was, and its time.
#[component]
pub fn Entry(
    /// Where it leads, if that page is still there.
    to: Option<Page>,
    /// Its time, if it was finished.
    time_ms: Option<u32>,
    /// A small line under its name.
    #[prop(optional)]
    detail: Option<String>,
    /// What it did to the player's rating.
    #[prop(optional_no_strip)]
    rating_change: Option<i32>,
    /// Its name.
    children: Children,
) -> impl IntoView {
    let small = |text: String| view! { <small>{text}</small> };
    view! {
        <li>
            <a href=to.map(|page| page.to_string())>
                <span>{children()} {detail.map(small)}</span>
                <b>{text::time_or_nothing(time_ms)} {rating_change.map(text::change).map(small)}</b>
            </a>
        </li>
    }
}
