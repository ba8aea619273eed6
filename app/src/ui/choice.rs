//! Rows of choices, of which one is on.

use leptos::prelude::*;
use puzzle::{Shuffle, Size};

use crate::{platform::events::blur_if_pointed, text::t};

/// A label, and a row of radio buttons.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    /// A word that tells it from the other choices on the page. It is not shown.
    name: &'static str,
    /// What is being chosen.
    label: String,
    /// Each value, with its words.
    options: Vec<(T, String)>,
    /// Follows the value that is on.
    chosen: impl Fn() -> T + Send + Sync + 'static,
    /// It is called with the value that the player picks.
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let (values, texts): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = Signal::derive(move || values.read_value().iter().position(|&value| value == chosen()));
    let on_choose = Callback::new(move |index: usize| on_choose(values.with_value(|values| values[index])));
    segments(name, label, texts, chosen, on_choose)
}

/// This part goes by index, so that it is compiled once and not for each type of value.
fn segments(
    name: &'static str,
    label: String,
    texts: Vec<String>,
    chosen: Signal<Option<usize>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let segment = move |(index, text): (usize, String)| {
        let choose = move |_| on_choose.run(index);
        let is_on = move || chosen.get() == Some(index);
        view! {
            <label>
                <input type="radio" name=name prop:checked=is_on on:change=choose on:click=blur_if_pointed />
                {text}
            </label>
        }
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=label.clone()>
            <span aria-hidden="true">{label.clone()}</span>
            <div>{texts.into_iter().enumerate().map(segment).collect_view()}</div>
        </div>
    }
}

/// The choice of a board's size.
#[component]
pub fn SizeChoice(
    /// The size that is on.
    #[prop(into)]
    chosen: Signal<Size>,
    /// It is called with the size that the player picks.
    on_choose: impl Fn(Size) + Send + Sync + 'static,
) -> impl IntoView {
    let options = Size::ALL.map(|size| (size, size.to_string())).into();
    view! { <Choice name="size" label=t!(size) options chosen=move || chosen.get() on_choose /> }
}

/// The choice of a shuffle.
#[component]
pub fn ShuffleChoice(
    /// The shuffle that is on, which the player's pick sets.
    shuffle: RwSignal<Shuffle>,
) -> impl IntoView {
    view! {
        <Choice
            name="shuffle"
            label=t!(shuffle)
            options=Shuffle::ALL.map(|shuffle| (shuffle, t!(shuffle_name, shuffle))).into()
            chosen=move || shuffle.get()
            on_choose=move |picked| shuffle.set(picked)
        />
    }
}
