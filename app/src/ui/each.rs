//! A keyed list.

use leptos::prelude::*;

/// An item's key, and how to build its view if the key is new.
type Row = (String, Box<dyn FnOnce() -> AnyView + Send>);

/// Does what `<For>` does. That compiles its whole reconciler for each list, where this has one for them all,
/// which a first visit downloads once.
#[component]
pub fn Each<T, View>(
    /// Gives the items, in order.
    of: impl Fn() -> Vec<T> + Send + 'static,
    /// Tells an item from the others. Its view lasts for as long as its key is in the list.
    key: fn(&T) -> String,
    /// Makes an item's view.
    children: impl Fn(T) -> View + Clone + Send + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    View: IntoView + 'static,
{
    let row = move |item: T| -> Row {
        let children = children.clone();
        (key(&item), Box::new(move || children(item).into_any()))
    };
    list(Box::new(move || of().into_iter().map(&row).collect()))
}

fn list(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> impl IntoView {
    view! { <For each=rows key=|(key, _)| key.clone() children=|(_, build)| build() /> }
}
