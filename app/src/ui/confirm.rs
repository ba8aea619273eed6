//! A button for what cannot be undone.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

const FORGET_MS: u32 = 4_000;

/// A button that asks a question, and acts on a second tap.
#[component]
pub fn Confirm(
    /// Its words at rest.
    text: String,
    /// Its words after the first tap.
    question: String,
    /// What a screen reader calls it at rest, if its words are only a sign.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    /// It is called at the second tap.
    #[prop(into)]
    on_confirm: Callback<()>,
) -> impl IntoView {
    let timer = RwSignal::new_local(None);
    let is_asking = move || timer.read().is_some();
    let press = move |_| {
        if untrack(is_asking) {
            on_confirm.run(());
        } else {
            timer.set(Some(Timeout::new(FORGET_MS, move || timer.set(None))));
        }
    };
    view! {
        <button
            class="quiet"
            class:asking=is_asking
            aria-label=move || label.filter(|_| !is_asking()).map(|label| label.get())
            on:click=press
        >
            {move || if is_asking() { question.clone() } else { text.clone() }}
        </button>
    }
}
