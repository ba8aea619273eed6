use leptos::{ev, prelude::*};

use super::{Key, Preferences, change, followed};
use crate::{
    board::playable,
    frame::{self, changing, frame, problem},
    platform::{listen, storage},
};

/// Keys that the page or the browser needs.
const RESERVED: [&str; 9] =
    ["Arrow", "Space", "Enter", "NumpadEnter", "Shift", "Control", "Alt", "Meta", "Unidentified"];

type Choice = (&'static str, fn(&mut Preferences));

/// The choice on show is the one that would change nothing.
fn choice(label: &'static str, choices: &'static [Choice]) -> AnyView {
    let names: Vec<String> = choices.iter().map(|(name, _)| (*name).into()).collect();
    let chosen = move || {
        let now = followed();
        choices.iter().position(|(_, edit)| {
            let mut would_be = now.clone();
            edit(&mut would_be);
            would_be == now
        })
    };
    frame::segments(
        label,
        names,
        Signal::derive(chosen),
        Callback::new(move |index: usize| change(choices[index].1)),
    )
}

fn keys() -> AnyView {
    let (waiting, trouble) = (RwSignal::new(None::<usize>), RwSignal::new(None));
    listen(ev::keydown, move |key| {
        let (Some(index), code) = (waiting.get_untracked(), key.code()) else { return };
        waiting.set(None);
        if code == "Escape" || code == "Tab" {
            return;
        }
        key.prevent_default();
        if code.is_empty() || RESERVED.iter().any(|reserved| code.starts_with(reserved)) {
            return trouble.set(Some("That key has a job already. Choose another.".into()));
        }
        change(|preferences| {
            // A key that had another direction trades places.
            if let Some(other) = preferences.keys.iter().position(|bound| bound.code == code) {
                preferences.keys.swap(index, other);
            }
            preferences.keys[index] = Key { code, label: key.key().to_ascii_uppercase() };
        });
    });
    let button = |(index, way): (usize, &'static str)| {
        let text = move || match waiting.get() == Some(index) {
            true => format!("{way}: press a key"),
            false => format!("{way}: {}", followed().keys[index].label),
        };
        let press = move |_| {
            waiting.set(Some(index));
            trouble.set(None);
        };
        view! { <button class="button" on:click=press>{changing(text)}</button> }
    };
    view! {
        <fieldset class="keys">
            <legend>"Keys, beside the arrows"</legend>
            {["Up", "Down", "Left", "Right"].into_iter().enumerate().map(button).collect_view()}
        </fieldset>
        {problem(trouble)}
    }
    .into_any()
}

pub fn settings_page() -> AnyView {
    let position = RwSignal::new(puzzle::Board::done(puzzle::Size::FOUR));
    let slide = move |run: puzzle::Run| {
        position
            .try_update(|board| (0..run.tiles).all(|_| board.slide(run.direction).is_ok()))
            .unwrap_or(false)
    };
    let choices = [
        choice(
            "Theme",
            &[
                ("Auto", |p| p.theme = "auto".into()),
                ("Light", |p| p.theme = "light".into()),
                ("Dark", |p| p.theme = "dark".into()),
            ],
        ),
        choice(
            "Colours",
            &[
                ("By row", |p| p.colours = "rows".into()),
                ("By fringe", |p| p.colours = "fringe".into()),
                ("Plain", |p| p.colours = "plain".into()),
            ],
        ),
        choice(
            "Glide",
            &[
                ("Off", |p| p.glide_ms = 0),
                ("Fast", |p| p.glide_ms = 50),
                ("Normal", |p| p.glide_ms = 90),
                ("Slow", |p| p.glide_ms = 180),
            ],
        ),
        choice("Sound", &[("Off", |p| p.sound = false), ("On", |p| p.sound = true)]),
        choice("Vibration", &[("Off", |p| p.vibration = false), ("On", |p| p.vibration = true)]),
        choice(
            "Touch",
            &[("Tap at once", |p| p.swipe_only = false), ("Swipe first", |p| p.swipe_only = true)],
        ),
        choice("Mouse", &[("Click", |p| p.hover = false), ("Hover", |p| p.hover = true)]),
        choice(
            "Arrows move",
            &[("The gap", |p| p.arrows_move_tile = false), ("The tile", |p| p.arrows_move_tile = true)],
        ),
    ];
    let content = view! {
        <main class="preferences">
            <h1>"Settings"</h1>
            <p class="problem" role="status">{changing(storage::warning)}</p>
            <figure>{playable(position.into(), Signal::stored(None), slide)} <figcaption>"Try it here"</figcaption></figure>
            {choices.into_iter().collect_view()}
            {keys()}
            <button class="quiet" on:click=|_| change(|all| *all = Preferences::default())>"Reset all"</button>
        </main>
    };
    frame("Settings", content.into_any())
}
