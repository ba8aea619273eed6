//! `/settings`

mod keys;
mod language;

use leptos::prelude::*;
use puzzle::{Board, Run, Size};

use self::{keys::Keys, language::LanguageMenu};
use crate::{
    platform::sound,
    services::preferences::{Colours, Preferences, Theme, use_preferences},
    text::t,
    ui::{Choice, Frame, PlayableBoard, StorageWarning, Tab},
};

/// How the board looks and answers, with a board to try it on.
#[component]
pub fn SettingsPage() -> impl IntoView {
    let preferences = use_preferences();
    let themes = vec![
        (Theme::Auto, t!(settings_theme_auto)),
        (Theme::Light, t!(settings_theme_light)),
        (Theme::Dark, t!(settings_theme_dark)),
    ];
    let colours = vec![
        (Colours::Rows, t!(settings_colours_rows)),
        (Colours::Fringe, t!(settings_colours_fringe)),
        (Colours::Plain, t!(settings_colours_plain)),
    ];
    let glides = vec![
        (0, t!(settings_off)),
        (50, t!(settings_glide_fast)),
        (90, t!(settings_glide_normal)),
        (180, t!(settings_glide_slow)),
    ];
    let boards = [40, 55, 75, 100].map(|percent| (percent, t!(settings_percent, percent))).into();
    let off_on = || vec![(false, t!(settings_off)), (true, t!(settings_on))];
    let touches = vec![(false, t!(settings_touch_tap)), (true, t!(settings_touch_swipe))];
    let mice = vec![(false, t!(settings_mouse_click)), (true, t!(settings_mouse_hover))];
    let arrows = vec![(false, t!(settings_arrows_gap)), (true, t!(settings_arrows_tile))];
    let vibration = sound::can_vibrate().then(|| view! {
        <Setting name="vibration" label=t!(settings_vibration) options=off_on() field=|all| &mut all.vibration />
    });
    let reset = move |_| preferences.edit(|all| *all = Preferences::default());
    view! {
        <Frame title=t!(settings) class="preferences" tab=Tab::You translatable=true>
            <h1>{t!(settings)}</h1>
            <StorageWarning />
            <LanguageMenu />
            <TrialBoard />
            <Setting name="theme" label=t!(settings_theme) options=themes field=|all| &mut all.theme />
            <Setting name="colours" label=t!(settings_colours) options=colours field=|all| &mut all.colours />
            <Setting name="glide" label=t!(settings_glide) options=glides field=|all| &mut all.glide_ms />
            <Setting name="board" label=t!(settings_board) options=boards field=|all| &mut all.board_percent />
            <Setting name="sound" label=t!(settings_sound) options=off_on() field=|all| &mut all.sound />
            {vibration}
            <Setting name="touch" label=t!(settings_touch) options=touches field=|all| &mut all.swipe_first />
            <Setting name="mouse" label=t!(settings_mouse) options=mice field=|all| &mut all.hover />
            <p class="fine" hidden=move || !preferences.read().hover>{t!(settings_mouse_ctrl)}</p>
            <Setting name="arrows" label=t!(settings_arrows) options=arrows field=|all| &mut all.arrows_move_tile />
            <Keys />
            <button class="quiet" on:click=reset>{t!(settings_reset)}</button>
        </Frame>
    }
}

/// A row of choices for one field of the preferences.
#[component]
fn Setting<T: Copy + PartialEq + Send + Sync + 'static>(
    /// A word that tells it from the other settings. It is not shown.
    name: &'static str,
    /// What is being chosen.
    label: String,
    /// Each value, with its words.
    options: Vec<(T, String)>,
    /// Picks the field out.
    field: fn(&mut Preferences) -> &mut T,
) -> impl IntoView {
    let preferences = use_preferences();
    let chosen = move || *field(&mut preferences.get());
    let on_choose = move |picked| preferences.edit(|all| *field(all) = picked);
    view! { <Choice name label options chosen on_choose /> }
}

#[component]
fn TrialBoard() -> impl IntoView {
    let position = RwSignal::new(Board::done(Size::FOUR));
    let slide = move |run: Run| (0..run.tiles).all(|_| position.write().slide(run.direction).is_ok());
    view! {
        <figure>
            <PlayableBoard position on_slide=slide />
            <figcaption>{t!(settings_try)}</figcaption>
        </figure>
    }
}
