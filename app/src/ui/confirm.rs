//! The one way to ask before what cannot be undone.

use leptos::{html, prelude::*};

use crate::text::t;

/// A button that opens a question, which stays until it is answered. A double tap cannot pass it, since the
/// answers take no taps at first. Nor can a double Enter, since the focus starts on Cancel.
#[component]
pub fn Confirm(
    /// The button's words.
    text: String,
    /// What a screen reader calls the button, if its words are only a sign.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    /// What will happen.
    #[prop(into)]
    warning: Signal<String>,
    /// The words of the button that agrees.
    agree: String,
    /// It is called once the player has agreed.
    #[prop(into)]
    on_confirm: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <button class="quiet" aria-label=move || label.map(|label| label.get()) on:click=move |_| is_asking.set(true)>
            {text}
        </button>
        <Show when=move || is_asking.get()>
            <Question warning=warning.get_untracked() agree=agree.clone() is_asking on_confirm />
        </Show>
    }
}

#[component]
fn Question(
    warning: String,
    agree: String,
    is_asking: RwSignal<bool>,
    on_confirm: Callback<()>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| drop(dialog.show_modal()));
    // Closing it, and not only removing it, gives the focus back to the button that opened it.
    let close = move || dialog.get_untracked().inspect(|dialog| dialog.close());
    let closed = move |_| {
        is_asking.try_set(false);
    };
    let confirm = move |_| {
        close();
        on_confirm.run(());
    };
    view! {
        <dialog class="card confirm" aria-label=warning.clone() node_ref=dialog on:close=closed>
            <p>{warning.clone()}</p>
            <div class="row">
                <button class="button" on:click=move |_| drop(close())>{t!(cancel)}</button>
                <button class="button primary" on:click=confirm>{agree}</button>
            </div>
        </dialog>
    }
}
