//! Downloads and deletes a player's data.

use leptos::prelude::*;
use routes::Page;

use crate::{
    platform::{announcer::announce, files},
    services::{journal, navigation::use_navigator, server::ServerAction},
    text::t,
    ui::{Confirm, Problem},
};

/// Saves what the server has sent, with what this device keeps, as one file.
fn save(from_server: String) {
    let from_device = serde_json::to_string(&journal::everything()).expect("it is only text");
    let json = format!(r#"{{"version":1,"server":{from_server},"device":{from_device}}}"#);
    files::download("application/json", "tilerace-player.json", &json);
}

#[component]
pub fn Data() -> impl IntoView {
    let navigator = use_navigator();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let download = move |_| action.run(async { api::export_player().await.map(save) });
    let delete = move || {
        action.run(async move {
            api::delete_player().await?;
            journal::forget_player();
            navigator.redirect(Page::Profile);
            announce(&t!(data_deleted));
            Ok(())
        });
    };
    view! {
        <h2>{t!(data)}</h2>
        <p class="fine">{t!(data_note)}</p>
        <div class="row">
            <button class="button" on:click=download>{t!(data_download)}</button>
            <Confirm text=t!(data_delete) question=t!(data_delete_question) on_confirm=delete />
        </div>
        <Problem trouble />
    }
}
