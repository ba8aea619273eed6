//! Lines that are empty while all is well.

use leptos::prelude::*;

use crate::{
    platform::storage,
    services::{journal::use_journal, server::Trouble},
    text::t,
};

/// Says why a form or a button did not work.
#[component]
pub fn Problem(
    /// The cause, while there is one.
    trouble: Trouble,
) -> impl IntoView {
    view! { <p class="problem" role="alert" translate="no">{move || trouble.get()}</p> }
}

/// Says so while the browser's storage is full or blocked.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let warning = || storage::is_failing().then(|| t!(storage_failing));
    view! { <p class="problem" role="status" translate="no">{warning}</p> }
}

/// Does the same on a page that has the journal, whose own storage may fail too.
#[component]
pub fn JournalWarning() -> impl IntoView {
    let journal = use_journal();
    let warning = move || (storage::is_failing() || journal.is_failing.get()).then(|| t!(journal_failing));
    view! { <p class="problem" role="status" translate="no">{warning}</p> }
}
