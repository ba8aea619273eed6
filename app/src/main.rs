//! The game in the browser. It is built in floors, and each imports only from those below it:
//! `pages`, then `play` and `ui` side by side, `services`, `text` and `platform`.
//! `docs/architecture.md` is the guide.

mod pages;
mod platform;
mod play;
mod services;
mod text;
mod ui;

use leptos::prelude::*;

use crate::{pages::CurrentPage, ui::ToastArea};

#[component]
fn App() -> impl IntoView {
    services::provide();
    view! {
        <CurrentPage />
        <ToastArea />
    }
}

fn main() {
    std::panic::set_hook(Box::new(|fault| leptos::logging::error!("{fault}")));
    platform::clock::start();
    platform::storage::flush_on_leaving();
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
    mount_to_body(App);
}
