//! "Keep my solves on the server".

use leptos::prelude::*;

use crate::{
    services::{
        journal::{CopyStatus, Keeper, use_keeper},
        server::ServerAction,
    },
    text::{self, t},
    ui::{Confirm, Problem},
};

/// Bytes as megabytes, with two decimals unless they are whole.
fn megabytes(bytes: u64) -> String {
    let hundredths = (100 * bytes).div_ceil(1 << 20);
    if hundredths.is_multiple_of(100) {
        (hundredths / 100).to_string()
    } else {
        text::hundredths(hundredths as i64)
    }
}

/// Follows whether the server has said that it keeps no copy.
pub fn is_off(keeper: Keeper) -> bool {
    keeper.keeping.get().is_some_and(|keeping| keeping.copy.is_none())
}

fn news(keeper: Keeper) -> Option<String> {
    let keeping = keeper.keeping.get()?;
    let most = megabytes(keeping.most_bytes);
    let Some(copy) = keeping.copy else { return Some(t!(keep_off_note, most)) };
    Some(match keeper.status.get() {
        CopyStatus::Working => t!(keep_working),
        CopyStatus::UpToDate => t!(keep_up_to_date, used = megabytes(copy.bytes), most),
        CopyStatus::Full => t!(keep_full, most),
        CopyStatus::NoStorage => t!(keep_failed, cause = t!(import_no_room)),
        CopyStatus::Failed(error) => t!(keep_failed, cause = text::api_error(&error)),
    })
}

#[component]
fn KeepButton() -> impl IntoView {
    let keeper = use_keeper();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    view! {
        <button class="button" hidden=move || !is_off(keeper) on:click=move |_| action.run(keeper.keep(true))>
            {t!(keep)}
        </button>
        <Problem trouble />
    }
}

/// Says whether the server keeps a copy and how that stands, and turns it on or off.
#[component]
pub fn Keeping() -> impl IntoView {
    let keeper = use_keeper();
    let trouble = RwSignal::new(None);
    let action = ServerAction::new(trouble);
    view! {
        <h2>{t!(keep_heading)}</h2>
        <p class="fine keeping" role="status">{move || news(keeper)}</p>
        <KeepButton />
        <Show when=move || keeper.keeping.get().is_some_and(|keeping| keeping.copy.is_some())>
            <Confirm
                text=t!(keep_stop)
                warning=t!(keep_stop_warning)
                agree=t!(keep_stop_agree)
                on_confirm=move || action.run(keeper.keep(false))
            />
        </Show>
        <Problem trouble />
    }
}

/// Offers a copy to a player who is about to use another device, unless they have one.
#[component]
pub fn KeepOffer() -> impl IntoView {
    let keeper = use_keeper();
    view! {
        <Show when=move || is_off(keeper)>
            <div class="keep-offer">
                <p class="warning">{t!(keep_offer)}</p>
                <KeepButton />
            </div>
        </Show>
    }
}

#[test]
fn megabytes_are_rounded_up_and_whole_ones_have_no_decimals() {
    assert_eq!([0, 1, 3 << 19, 30 << 20].map(megabytes), ["0", "0.01", "1.50", "30"]);
}
