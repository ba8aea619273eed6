//! A view that is built anew, and never patched.

use leptos::{either::Either, prelude::*, tachys::reactive_graph::OwnedView};

/// Builds its children afresh each time that `on` is woken. A plain closure would patch the old view's
/// elements, which keeps their focus, their typed text and their finished animations.
#[component]
pub fn Keyed<T, View>(
    /// Gives the value. The children are built again whenever a signal that it reads wakes it.
    on: impl Fn() -> T + Send + 'static,
    /// Makes the view for a value. What it reads as it does so is not followed.
    children: impl Fn(T) -> View + Send + 'static,
) -> impl IntoView
where
    T: 'static,
    View: IntoView + 'static,
{
    alternate(Box::new(move || {
        let value = on();
        untrack(|| children(value).into_any())
    }))
}

/// Leptos patches only a view that stays on the same side of an `Either`.
fn alternate(build: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let owner = Owner::new();
    let mut is_left = false;
    move || {
        clear(&owner);
        let view = OwnedView::new_with_owner(owner.with(&build), owner.clone());
        is_left = !is_left;
        if is_left { Either::Left(view) } else { Either::Right(view) }
    }
}

/// Ends all that the last view owned. Its effects are paused first, since Leptos would still run a nested one that
/// has been woken, which would then read a signal that is gone.
fn clear(owner: &Owner) {
    owner.pause();
    owner.cleanup();
    owner.resume();
}
