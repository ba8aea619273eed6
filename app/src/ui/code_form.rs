//! The field in which a code is typed or pasted.

use leptos::{ev::SubmitEvent, prelude::*};

use super::problem::Problem;
use crate::services::server::Trouble;

/// A field for a code, its button, and a line for what was wrong with it.
#[component]
pub fn CodeForm(
    /// What a screen reader calls the field.
    label: String,
    /// What the empty field says.
    placeholder: String,
    /// The button's words.
    button: String,
    /// What is in the field at first.
    #[prop(optional)]
    filled: String,
    /// Whether the field takes the focus when its sheet opens.
    #[prop(optional)]
    autofocus: bool,
    /// Why the last code did not work. Typing clears it.
    trouble: Trouble,
    /// It is called with the text as it was typed.
    #[prop(into)]
    on_submit: Callback<String>,
) -> impl IntoView {
    let typed = StoredValue::new(filled.clone());
    let edit = move |input| {
        typed.set_value(event_target_value(&input));
        trouble.set(None);
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        on_submit.run(typed.get_value());
    };
    view! {
        <form class="code-form" on:submit=submit>
            <input
                aria-label=label
                placeholder=placeholder
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="go"
                autofocus=autofocus
                maxlength="500"
                prop:value=filled
                on:input=edit
            />
            <button class="button">{button}</button>
        </form>
        <Problem trouble />
    }
}
