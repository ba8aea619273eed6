//! Ways to another page.

use leptos::prelude::*;
use routes::Page;

use crate::services::navigation::use_navigator;

/// A link to one of the app's pages.
#[component]
pub fn Link(
    /// Where it leads.
    to: Page,
    /// Its words.
    text: String,
    /// Its look: `button`, `button primary` or `quiet`. With none it is a link in a text.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    view! { <a class=class href=to.to_string()>{text}</a> }
}

/// Shows nothing, and goes on to another page in this one's place.
#[component]
pub fn Redirect(
    /// Where it leads.
    to: Page,
) -> impl IntoView {
    use_navigator().redirect(to);
}
