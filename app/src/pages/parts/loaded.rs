//! A page that has nothing to show until the server has answered.

use leptos::prelude::*;

use super::dead_end::DeadEnd;
use crate::{
    services::server::{Load, Loading},
    text::t,
    ui::{Keyed, Waiting},
};

/// Waits for an answer, and then makes the page from it. A refusal is a dead end.
#[component]
pub fn Loaded<T, View>(
    /// The answer, as `server::load` gives it.
    answer: Load<T>,
    /// Makes the page.
    children: impl Fn(T) -> View + Send + 'static,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let loading = move || match answer.get() {
        Loading::Waiting => Ok(waiting(t!(one_moment))),
        Loading::Unreachable => Ok(waiting(t!(page_offline))),
        Loading::Refused(error) => Err(DeadEnd::from(error)),
        Loading::Ready(answer) => Ok(untrack(|| children(answer).into_any())),
    };
    view! { <Keyed on=loading children=std::convert::identity /> }
}

fn waiting(text: String) -> AnyView {
    view! { <Waiting text /> }.into_any()
}
