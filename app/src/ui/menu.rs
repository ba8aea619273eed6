//! The browser's own drop-down menu.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

/// One line of a [`Menu`].
#[derive(Clone, PartialEq)]
pub struct MenuItem {
    /// Its `value` in the page.
    pub value: String,
    pub text: String,
    pub is_chosen: bool,
}

/// A `<select>`.
#[component]
pub fn Menu(
    /// Its lines. Whenever this signal wakes, the menu goes back to the one that is chosen here.
    #[prop(into)]
    items: Signal<Vec<MenuItem>>,
    /// It is called with the index of the line that the player picks.
    #[prop(into)]
    on_choose: Callback<usize>,
    /// What a screen reader calls it, unless it stands in a `<label>`.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    /// Whether it only shows the choice.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    let choose = move |changed| {
        if let Ok(index) = event_target::<HtmlSelectElement>(&changed).selected_index().try_into() {
            on_choose.run(index);
        }
    };
    let option =
        |item: MenuItem| view! { <option value=item.value prop:selected=item.is_chosen>{item.text}</option> };
    view! {
        <select aria-label=move || label.map(|label| label.get()) disabled=move || disabled.get() on:change=choose>
            {move || items.get().into_iter().map(option).collect_view()}
        </select>
    }
}
