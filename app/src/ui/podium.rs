//! The best three of a race that has ended.

use leptos::prelude::*;
use race::Token;

use super::token::TokenMark;
use crate::text;

/// One player on the podium.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub place: usize,
    pub name: String,
    pub token: Token,
    /// Their time, if they finished.
    pub time_ms: Option<u32>,
}

/// A screen reader passes over it, since the standings say all that it does.
#[component]
pub fn Podium(
    /// Up to three, best first.
    steps: Vec<Step>,
) -> impl IntoView {
    let step = |Step { place, name, token, time_ms }| {
        view! {
            <div class="step" data-place=place.to_string()>
                <TokenMark token />
                <bdi class="name">{name}</bdi>
                <small>{time_ms.map(text::seconds)}</small>
                <b>{place.to_string()}</b>
            </div>
        }
    };
    view! { <div class="podium" aria-hidden="true">{steps.into_iter().map(step).collect_view()}</div> }
}
