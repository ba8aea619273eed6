//! Downloads and deletes a player's data.

use ::journal::{Entry, files::write_journal};
use leptos::prelude::*;
use routes::Page;

use crate::{
    services::{journal, navigation::use_navigator, server::ServerAction, toasts::use_toasts},
    text::t,
    ui::{Confirm, Link, Problem},
};

/// What the server has sent and what this device keeps, as one JSON text. It is a journal's file too, so it can be
/// imported.
fn with_this_device(from_server: &str, entries: &[Entry]) -> String {
    let from_device = json::write(&journal::everything()).expect("it is only text");
    let fields = &write_journal(entries)[1..];
    format!(r#"{{"version":1,"server":{from_server},"device":{from_device},{fields}"#)
}

#[component]
pub fn Data() -> impl IntoView {
    let navigator = use_navigator();
    let book = journal::use_journal();
    let toasts = use_toasts();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let download = move |_| {
        action.run(async move {
            let json = with_this_device(&api::export_player().await?, &book.all().await);
            toasts.offer_file("application/json", "tilerace-player.json".into(), json);
            Ok(())
        });
    };
    let delete = move || {
        action.run(async move {
            api::delete_player().await?;
            journal::forget_player(book).await;
            navigator.redirect(Page::You);
            toasts.say(t!(data_deleted));
            Ok(())
        });
    };
    view! {
        <h2>{t!(data)}</h2>
        <p class="fine">{t!(data_note)} " " <Link to=Page::Privacy text=t!(privacy) /></p>
        <div class="row">
            <button class="button" on:click=download>{t!(data_download)}</button>
            <Confirm
                text=t!(data_delete)
                warning=t!(data_delete_warning)
                agree=t!(data_delete_agree)
                on_confirm=delete
            />
        </div>
        <Problem trouble />
    }
}
