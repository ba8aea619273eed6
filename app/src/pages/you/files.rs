//! Exports the journal as a file, and imports one.

use journal::files::{self, FileFault, MOST_BYTES};
use leptos::{html, prelude::*};
use web_sys::{File, HtmlInputElement};

use crate::{
    platform::files::read_text,
    services::{
        journal::{Journal, use_journal},
        server::ServerAction,
        toasts::use_toasts,
    },
    text::{self, t},
    ui::Problem,
};

/// Gives how many solves were new, or else the words for why none was taken.
async fn import(file: &File, journal: Journal) -> Result<usize, String> {
    if file.size() > MOST_BYTES as f64 {
        return Err(text::journal::file_fault(FileFault::TooLarge));
    }
    let text = read_text(file).await.ok_or_else(|| t!(import_unreadable))?;
    let entries = files::read(&text).map_err(text::journal::file_fault)?;
    journal.file(&entries).await.map_err(|_| t!(import_no_room))
}

#[component]
pub fn Files() -> impl IntoView {
    let journal = use_journal();
    let toasts = use_toasts();
    let trouble = RwSignal::new(None);
    let imported = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let export = move |_| {
        action.run(async move {
            let text = files::write_journal(&journal.all().await);
            toasts.offer_file("application/json", "tilerace-solves.json".into(), text);
            Ok(())
        });
    };
    let picked = move |changed| {
        let input: HtmlInputElement = event_target(&changed);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        imported.set(None);
        action.run(async move {
            match import(&file, journal).await {
                Ok(changed) => imported.set(Some(t!(import_done, changed))),
                Err(cause) => trouble.set(Some(t!(import_failed, cause))),
            }
            Ok(())
        });
    };
    let picker = NodeRef::<html::Input>::new();
    let pick = move |_| {
        if let Some(picker) = picker.get_untracked() {
            picker.click();
        }
    };
    let news = move || if action.is_pending() { Some(t!(one_moment)) } else { imported.get() };
    view! {
        <section class="files">
            <h2>{t!(files)}</h2>
            <p class="fine">{t!(files_note)}</p>
            <div class="row">
                <button class="button" on:click=export>{t!(files_export)}</button>
                <button class="button" on:click=pick>{t!(files_import)}</button>
            </div>
            <input type="file" hidden node_ref=picker on:change=picked />
            <p role="status">{news}</p>
            <Problem trouble />
        </section>
    }
}
