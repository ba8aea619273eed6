//! The board that is played.

use leptos::prelude::*;
use puzzle::{Board, Run};

use super::{
    keys::listen_to_keys,
    layout::Layout,
    picture::{Hint, Tray},
    readable::ReadableTable,
    touch::TouchLayer,
};
use crate::{
    platform::{announcer::announce, events::after_paint, wake_lock},
    services::{
        feedback::{self, Cue},
        preferences::use_preferences,
    },
    text,
};

/// A board that takes fingers, a mouse, keys and a screen reader, and answers each with a sound.
#[component]
pub fn PlayableBoard(
    /// The true position, which must show a move at once and so must be no memo. Its size must not change.
    #[prop(into)]
    position: Signal<Board>,
    /// It is called with each run that the player makes, and says whether that was played.
    #[prop(into)]
    on_slide: Callback<Run, bool>,
    /// A run to point out.
    #[prop(optional, into)]
    hint: Signal<Option<Run>>,
) -> impl IntoView {
    let preferences = use_preferences();
    wake_lock::stay_awake();
    preferences.with_untracked(feedback::warm_up);
    let slide = Callback::new(move |run| {
        let before = position.get_untracked();
        if !on_slide.run(run) {
            return;
        }
        let cue = if position.with_untracked(Board::is_done) { Cue::Done } else { Cue::Slide };
        after_paint(move || {
            feedback::play(cue, &preferences.read_untracked());
            if position.try_with_untracked(Board::is_done) == Some(false) {
                announce(&text::board::moved(before, run));
            }
        });
    });
    listen_to_keys(position, slide);
    let layout = Layout::following(position);
    view! {
        <div class="playable">
            <Tray position layout=layout.clone() is_picture=false>
                <Hint position hint />
                <TouchLayer position slide>
                    <ReadableTable position layout slide />
                </TouchLayer>
            </Tray>
        </div>
    }
}
