//! Whose solve it is.

use leptos::prelude::*;

use crate::{play::story::Trace, ui::TokenMark};

/// A solve's token and name.
pub fn label(solve: &Trace) -> impl IntoView + use<> {
    view! {
        <span class="solver">
            {solve.token.map(|token| view! { <TokenMark token /> })}
            <bdi class="name">{solve.name.clone()}</bdi>
        </span>
    }
}
