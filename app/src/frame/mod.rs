//! What surrounds a page, and the parts that pages share.

mod buttons;
mod choices;
mod code_form;
mod following;

use leptos::prelude::*;

pub use self::{
    buttons::{confirming, copying, leading},
    choices::{choosing, choosing_boards, other_sizes, segments},
    code_form::code_form,
    following::{changing, switch},
};

/// No page loads, so a screen reader is told of the change.
pub fn set_title(title: &str) {
    crate::platform::announce(title);
    document().set_title(&if title.is_empty() { "Tilerace".into() } else { format!("{title} · Tilerace") });
}

pub fn frame(title: &str, content: AnyView) -> AnyView {
    set_title(title);
    view! {
        <div class="page">
            <header class="bar">
                <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28" />"Tilerace"</a>
                <a class="quiet" href="/settings">"Settings"</a>
                <a class="quiet" href="/help">"Help"</a>
            </header>
            {content}
        </div>
    }
    .into_any()
}

pub fn waiting(what: String) -> AnyView {
    let content = view! { <main class="middle"><p class="flag"></p><h1 class="hint">{what}</h1></main> };
    frame("", content.into_any())
}

/// Says what went wrong, and shows the way on.
pub fn dead_end(title: &'static str, cause: String) -> AnyView {
    let content = view! {
        <main class="middle">
            <h1>{title}</h1>
            <p class="hint">{cause}</p>
            <a class="button primary" href="/">"Go home"</a>
        </main>
    };
    frame(title, content.into_any())
}

/// Where a form or a button says why it did not work.
pub fn problem(text: RwSignal<Option<String>>) -> impl IntoView {
    view! { <p class="problem" role="alert">{changing(move || text.get())}</p> }
}

/// An error's text, as a sentence.
pub fn sentence(cause: &dyn std::fmt::Display) -> String {
    let mut text = cause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.ends_with('.') { text } else { text + "." }
}
