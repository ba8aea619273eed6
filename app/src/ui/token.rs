//! A player's token, and the choice of one.

use leptos::prelude::*;
use race::{Animal, Colour, Token};

use crate::text::t;

/// A CSS colour that reads as a line or a bar in both themes.
pub fn token_colour(token: Token) -> &'static str {
    match token.colour {
        Colour::Orange => "var(--token-orange)",
        Colour::Pink => "var(--token-pink)",
        Colour::Sky => "var(--token-sky)",
        Colour::Yellow => "var(--token-yellow)",
        Colour::Violet => "var(--token-violet)",
        Colour::Red => "var(--token-red)",
        Colour::Cyan => "var(--token-cyan)",
        Colour::Brown => "var(--token-brown)",
        Colour::Blue => "var(--token-blue)",
        _ => "var(--token-grey)",
    }
}

/// The pale colour behind a token's animal, which is the same in both themes.
pub fn token_ground(token: Token) -> &'static str {
    match token.colour {
        Colour::Orange => "#ffc9a8",
        Colour::Pink => "#f9bfe6",
        Colour::Sky => "#b3dfff",
        Colour::Yellow => "#ffe98f",
        Colour::Violet => "#dcc6ff",
        Colour::Red => "#ff9f9f",
        Colour::Cyan => "#9deef2",
        Colour::Brown => "#d9bf9f",
        Colour::Blue => "#a5b4ff",
        _ => "#dad8e3",
    }
}

/// An animal on a rounded square, as wide as the CSS variable `--token-size`. A screen reader is not told of
/// it, so put the player's name beside it.
#[component]
pub fn TokenMark(
    /// The token to show.
    #[prop(into)]
    token: Signal<Token>,
) -> impl IntoView {
    // The style sheet draws the animal, which keeps it out of a name that is selected or copied.
    view! {
        <span
            class="token"
            aria-hidden="true"
            data-animal=move || token.get().animal.emoji()
            style:background-color=move || token_ground(token.get())
        ></span>
    }
}

/// Two groups of radio buttons: the animals and the colours.
#[component]
pub fn TokenPicker(
    /// The token that is on.
    #[prop(into)]
    token: Signal<Token>,
    /// The tokens of the others in the race, whose animals and colours cannot be picked while any are free.
    #[prop(into, optional)]
    taken: Signal<Vec<Token>>,
    /// It is called with the token that the player picks.
    #[prop(into)]
    on_pick: Callback<Token>,
) -> impl IntoView {
    let option = move |name: &'static str, label: String, offer: Signal<Token>, is_taken: Signal<bool>| {
        let is_on = move || offer.get() == token.get();
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    aria-label=label
                    prop:checked=is_on
                    disabled=move || is_taken.get() && !is_on()
                    on:change=move |_| on_pick.run(offer.get_untracked())
                />
                <TokenMark token=offer />
            </label>
        }
    };
    let animals = Animal::OF_PEOPLE.map(|animal| {
        let is_taken = Signal::derive(move || {
            let taken = taken.read();
            taken.len() < Animal::OF_PEOPLE.len() && taken.iter().any(|other| other.animal == animal)
        });
        let offer = Signal::derive(move || Token { animal, ..token.get() });
        option("animal", t!(token_animal_name, animal = animal.key()), offer, is_taken)
    });
    let colours = Colour::ALL.map(|colour| {
        let is_taken = Signal::derive(move || {
            let taken = taken.read();
            taken.len() < Colour::ALL.len() && taken.iter().any(|other| other.colour == colour)
        });
        let offer = Signal::derive(move || Token { colour, ..token.get() });
        option("colour", t!(token_colour_name, colour = colour.key()), offer, is_taken)
    });
    view! {
        <div class="token-picker">
            <div role="radiogroup" aria-label=t!(token_animal)>{Vec::from(animals)}</div>
            <div role="radiogroup" aria-label=t!(token_colour) class="colours">{Vec::from(colours)}</div>
        </div>
    }
}
