//! The field in which a code is typed or pasted.

use leptos::prelude::*;

use super::problem;

/// Its words are the field's label, its placeholder and its button. Typing clears the `trouble`.
pub fn code_form(
    [label, placeholder, button]: [&'static str; 3],
    filled: String,
    trouble: RwSignal<Option<String>>,
    send: Callback<String>,
) -> AnyView {
    let typed = StoredValue::new(filled.clone());
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        send.run(typed.get_value());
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
                maxlength="500"
                prop:value=filled
                on:input=move |input| {
                    typed.set_value(event_target_value(&input));
                    trouble.set(None);
                }
            />
            <button class="button">{button}</button>
        </form>
        {problem(trouble)}
    }
    .into_any()
}
