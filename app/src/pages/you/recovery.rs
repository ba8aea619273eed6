//! Makes and revokes the link that brings a player back to a wiped browser.

use leptos::prelude::*;
use routes::Page;

use super::keeping::is_off;
use crate::{
    platform::history,
    services::{journal::use_keeper, server::ServerAction, toasts::use_toasts},
    text::{self, t},
    ui::{Confirm, CopyButton, Problem},
};

#[component]
pub fn Recovery() -> impl IntoView {
    let keeper = use_keeper();
    let toasts = use_toasts();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    let link = RwSignal::new(None::<String>);
    let has_link = move || keeper.keeping.get().is_some_and(|keeping| keeping.has_recovery);
    let make = move || async move {
        let key = api::make_recovery().await?;
        link.set(Some(history::link_to(&format!("{}#{key}", Page::Recover))));
        keeper.keeping.set(Some(api::get_keeping().await?));
        Ok(())
    };
    let revoke = move || async move {
        api::revoke_recovery().await?;
        link.set(None);
        keeper.keeping.set(Some(api::get_keeping().await?));
        Ok(())
    };
    let note = move || {
        let first = if has_link() && link.read().is_none() { t!(recovery_works) } else { t!(recovery_note) };
        text::sentences(&[Some(first), is_off(keeper).then(|| t!(recovery_without_copy))])
    };
    let card = move |link: String| {
        let content = link.clone();
        let save = move |_| toasts.offer_file("text/plain", "tilerace-recovery.txt".into(), content.clone());
        view! {
            <div class="card recovery" role="status">
                <code>{link.clone()}</code>
                <p class="fine">{t!(recovery_advice)}</p>
                <div class="row">
                    <CopyButton text=t!(copy_link) label=t!(copy_link) content=link />
                    <button class="quiet" on:click=save>{t!(recovery_download)}</button>
                </div>
            </div>
        }
    };
    view! {
        <p class="fine">{note}</p>
        <button class="button" hidden=move || has_link() || link.read().is_some() on:click=move |_| action.run(make())>
            {t!(recovery_make)}
        </button>
        {move || link.get().map(card)}
        <Show when=has_link>
            <Confirm
                text=t!(recovery_revoke)
                warning=t!(recovery_revoke_warning)
                agree=t!(recovery_revoke_agree)
                on_confirm=move || action.run(revoke())
            />
        </Show>
        <Problem trouble />
    }
}
