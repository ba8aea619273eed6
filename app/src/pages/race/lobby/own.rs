//! The player's own name and token.

use leptos::{ev::KeyboardEvent, prelude::*};
use routes::Page;

use crate::{
    platform::events::blur_target,
    play::race::Session,
    services::player,
    text::t,
    ui::{Link, Sheet, TokenMark, TokenPicker},
};

/// The number that tells two of one name apart is the table's, and not part of what was typed.
fn without_number(shown: String) -> String {
    let typed = player::NAME.load().map(String::from);
    typed.filter(|typed| shown.ends_with(&format!(") {typed}"))).unwrap_or(shown)
}

/// The name in a field, and the token on a button that opens the choice of another.
#[component]
pub fn OwnLooks(session: Session) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let token = Signal::derive(move || session.token_of(session.you.get()));
    // This is a memo so that a snapshot does not wipe what is being typed.
    let name = Memo::new(move |_| session.name_of(session.you.get()));
    // This puts a phone's keyboard away, and gives the arrows back to the warm-up board.
    let leave_at_enter = |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            blur_target(&key);
        }
    };
    view! {
        <div class="own-looks">
            <button aria-label=t!(lobby_change_token) on:click=move |_| is_open.set(true)>
                <TokenMark token />
            </button>
            <label>
                <small>{t!(your_name)}</small>
                <input
                    dir="auto"
                    autocomplete="nickname"
                    spellcheck="false"
                    enterkeyhint="done"
                    disabled=move || !session.can_rename()
                    prop:value=move || without_number(name.get())
                    on:keydown=leave_at_enter
                    on:change=move |changed| session.rename(&event_target_value(&changed))
                />
            </label>
        </div>
        <Sheet title=t!(your_token) is_open>
            <TokenPicker
                token
                taken=Signal::derive(move || session.tokens_of_others())
                on_pick=move |picked| session.wear(picked)
            />
            <Link class="button" to=Page::Settings text=t!(lobby_preferences) />
        </Sheet>
    }
}
