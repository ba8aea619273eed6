//! A list of people by place, each with one figure.

use leptos::prelude::*;
use race::Token;

use super::token::TokenMark;
use crate::text::t;

/// One person in a [`Places`].
pub struct PlaceLine {
    /// An unrated seat has none.
    pub place: Option<usize>,
    pub name: String,
    pub token: Token,
    /// How many places they have just gone up, or down if it is negative.
    pub climbed: i32,
    /// A few small words before the figure.
    pub detail: String,
    pub figure: String,
    pub is_own: bool,
}

/// The standings of a series, or a page of a crowd's results.
#[component]
pub fn Places(
    /// What a screen reader calls it.
    label: String,
    /// They are best first.
    lines: Vec<PlaceLine>,
) -> impl IntoView {
    let line = |line: PlaceLine| {
        let place = line.place.map(|place| place.to_string()).unwrap_or_default();
        let places = line.climbed.unsigned_abs();
        let (way, spoken) = match line.climbed {
            0 => ("", String::new()),
            1.. => ("up", t!(series_up, places)),
            ..0 => ("down", t!(series_down, places)),
        };
        view! {
            <li class:own=line.is_own>
                <span class="place" data-place=place.clone()>{place.clone()}</span>
                <TokenMark token=line.token />
                <bdi class="name">{line.name}</bdi>
                <small data-way=way data-places=places.to_string()><span class="unseen">{spoken}</span></small>
                <small>{line.detail}</small>
                <b>{line.figure}</b>
            </li>
        }
    };
    view! { <ul class="places" aria-label=label>{lines.into_iter().map(line).collect_view()}</ul> }
}
