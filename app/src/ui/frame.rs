//! What surrounds a page.

use leptos::prelude::*;
use routes::Page;

use super::{
    link::Link,
    tabs::{Tab, Tabs},
};
use crate::{platform::announcer::announce, text::t};

/// Names the browser's tab. No page loads, so a screen reader is told of the change too.
pub fn set_title(title: &str) {
    announce(title);
    document().set_title(&if title.is_empty() { t!(app_name) } else { t!(page_title, title) });
}

/// The bar above a page's own content. It has the tabs, or else the ways to Settings and to Help.
#[component]
pub fn Frame(
    /// The page's name in the browser's tab. With none, that has the app's name alone.
    #[prop(optional)]
    title: String,
    /// The class of the page's `<main>`, by which its style sheet knows it.
    #[prop(into)]
    class: Signal<&'static str>,
    /// Lets the browser translate the page. It does so by replacing the text, which then changes no more, so
    /// whatever is live on such a page must be marked `translate="no"`.
    #[prop(optional)]
    translatable: bool,
    /// The place that the page is in. With one, the tabs show.
    #[prop(optional_no_strip, into)]
    tab: Option<Tab>,
    /// What stands at the end of the bar, in place of the usual links.
    #[prop(optional)]
    corner: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    set_title(&title);
    let usual_links = || {
        view! {
            <Link class="quiet" to=Page::Settings text=t!(settings) />
            <Link class="quiet" to=Page::Help text=t!(help) />
        }
    };
    let corner = corner.or_else(|| tab.is_none().then(|| usual_links().into_any()));
    view! {
        <div class="page" class:tabbed=tab.is_some()>
            <header class="bar">
                <a class="brand" href=(tab != Some(Tab::Play)).then(|| Page::Home.to_string())>
                    <img src="/icon.svg" alt="" width="28" height="28" />
                    {t!(app_name)}
                </a>
                {tab.map(|current| view! { <Tabs current /> })}
                {corner}
            </header>
            <main class=move || class.get() translate=(!translatable).then_some("no")>{children()}</main>
        </div>
    }
}
