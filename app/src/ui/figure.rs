//! A board's Fewest or Par.

use leptos::prelude::*;
use race::{Figure, record::Kind};

use crate::text;

/// `Fewest 52` in green, or `Par 104` never in green.
#[component]
pub fn BoardFigure(
    /// Which it is, and how many moves.
    figure: Figure,
) -> impl IntoView {
    view! { <p class="claim" class:fewest=figure.kind == Kind::Fewest>{text::figure(figure)}</p> }
}
