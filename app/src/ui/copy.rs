//! A button that copies.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use crate::{platform::share, text};

const SAID_MS: u32 = 1_500;

/// A button that copies a text, and says for a moment that it has.
#[component]
pub fn CopyButton(
    /// Its words, which may be only the name of the thing.
    text: String,
    /// What a screen reader calls it.
    label: String,
    /// What it copies.
    #[prop(into)]
    content: Signal<String>,
) -> impl IntoView {
    let outcome = RwSignal::new(None);
    let press = move |_| {
        let content = content.get_untracked();
        spawn_local(async move {
            outcome.try_set(Some(share::copy(&content).await));
            TimeoutFuture::new(SAID_MS).await;
            outcome.try_set(None);
        });
    };
    let outcome_or = move |usual: &String| outcome.get().map_or_else(|| usual.clone(), text::copied);
    view! {
        <button class="quiet" aria-label=move || outcome_or(&label) on:click=press>
            {move || outcome_or(&text)}
        </button>
    }
}
