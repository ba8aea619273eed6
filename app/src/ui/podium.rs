//! The best three of a race or a series that has ended.

use leptos::prelude::*;
use race::Token;

use super::token::TokenMark;

/// One player on the podium.
#[derive(Clone, PartialEq)]
pub struct Step {
    pub place: usize,
    pub name: String,
    pub token: Token,
    /// Their time or their points, if they have any.
    pub figure: Option<String>,
}

/// The podium. A screen reader passes over it, since the standings say all that it does.
#[component]
pub fn Podium(
    /// Up to three, best first.
    steps: Vec<Step>,
) -> impl IntoView {
    let step = |Step { place, name, token, figure }| {
        view! {
            <div class="step" data-place=place.to_string()>
                <TokenMark token />
                <bdi class="name">{name}</bdi>
                <small>{figure}</small>
                <b>{place.to_string()}</b>
            </div>
        }
    };
    view! { <div class="podium" aria-hidden="true">{steps.into_iter().map(step).collect_view()}</div> }
}
