//! What lies one tap deeper than a screen.

use leptos::{ev::MouseEvent, html, prelude::*};

use super::problem::Problem;
use crate::{
    platform::{effect, events::is_aimed_at},
    services::server::Trouble,
    text::t,
};

/// A panel that rises over the page. Its button, Escape, or a tap outside it closes it. It takes no taps
/// at first, so that a double tap on what opened it does nothing more.
#[component]
pub fn Sheet(
    /// Its heading.
    title: String,
    /// Set this to open it. It is cleared when the player closes it.
    is_open: RwSignal<bool>,
    /// Why something in it did not work, which the page behind it would hide.
    #[prop(optional)]
    trouble: Option<Trouble>,
    /// Its content, which is built at once and kept while it is closed.
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || match dialog.get() {
        Some(dialog) if is_open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // The event comes late, and by then the sheet may have been opened again.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            is_open.try_set(false);
        }
    };
    // The content fills the dialog, so only a tap on the backdrop is aimed at the dialog itself.
    let close_if_outside = move |click: MouseEvent| {
        if is_aimed_at(&click, ".sheet") {
            is_open.set(false);
        }
    };
    view! {
        <dialog class="sheet" aria-label=title.clone() node_ref=dialog on:close=closed on:click=close_if_outside>
            <div>
                <div class="sheet-top">
                    <h2>{title.clone()}</h2>
                    <button class="quiet" on:click=move |_| is_open.set(false)>{t!(close)}</button>
                    {trouble.map(|trouble| view! { <Problem trouble /> })}
                </div>
                {children()}
            </div>
        </dialog>
    }
}
