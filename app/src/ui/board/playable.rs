//! The board that is played.

use leptos::prelude::*;
use puzzle::{Board, Run};

use super::{
    glint::{Glint, RowWatch},
    keys::listen_to_keys,
    layout::Layout,
    picture::{Destinations, Hint, Tray},
    readable::ReadableTable,
    touch::TouchLayer,
};
use crate::{
    platform::{announcer::announce, events::after_paint, wake_lock},
    services::{
        feedback::{self, Cue},
        preferences::use_preferences,
    },
    text::{self, t},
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
    /// Tiles to point out, each with the square that it is going to.
    #[prop(optional)]
    destinations: Option<Signal<Vec<(u8, usize)>>>,
) -> impl IntoView {
    let preferences = use_preferences();
    wake_lock::stay_awake();
    let rows = StoredValue::new(RowWatch::default());
    let glint = RwSignal::new(None);
    let slide = Callback::new(move |run| {
        let before = position.get_untracked();
        if !on_slide.run(run) {
            return;
        }
        let after = position.get_untracked();
        let new_rows = rows.write_value().new_rows(before, after).filter(|_| !after.is_done());
        let cue = if after.is_done() { Cue::Done } else { new_rows.map_or(Cue::Slide, Cue::Row) };
        after_paint(move || {
            feedback::play(cue, &preferences.read_untracked());
            if new_rows.is_some() {
                glint.try_set(new_rows);
            }
            if position.try_with_untracked(Board::is_done) == Some(false) {
                let rows = new_rows.map(|rows| t!(board_settled_rows, rows));
                announce(&text::sentences(&[Some(text::board::moved(before, run)), rows]));
            }
        });
    });
    listen_to_keys(position, slide);
    let layout = Layout::following(position);
    view! {
        <div class="playable">
            <Tray position layout=layout.clone() is_picture=false>
                {destinations.map(|destinations| view! { <Destinations position destinations hint /> })}
                <Hint position hint />
                <Glint row=glint />
                <TouchLayer position slide>
                    <ReadableTable position layout slide />
                </TouchLayer>
            </Tray>
        </div>
    }
}
