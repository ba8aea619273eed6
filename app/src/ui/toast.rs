//! Where the app's toasts show.

use leptos::prelude::*;

use super::{copy::CopyButton, keyed::Keyed};
use crate::{
    services::toasts::{Toast, use_toasts},
    text::t,
};

/// The latest toast, at the top of the window. The app has one of these.
#[component]
pub fn ToastArea() -> impl IntoView {
    let shown = use_toasts().shown;
    let card = move |Toast { text, to_copy }| {
        let copy = |content| view! { <CopyButton text=t!(download_copy) label=t!(download_copy) content /> };
        view! {
            <div class="card">
                <p>{text}</p>
                {to_copy.map(copy)}
                <button class="quiet" on:click=move |_| shown.set(None)>{t!(dismiss)}</button>
            </div>
        }
    };
    view! {
        <div class="toast" aria-live="polite" translate="no">
            <Keyed on=move || shown.get() let:toast>{toast.map(card)}</Keyed>
        </div>
    }
}
