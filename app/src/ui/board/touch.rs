//! Hands the browser's pointer events to the gestures.

use leptos::{html, prelude::*};
use puzzle::{Board, Run};
use web_sys::PointerEvent;

use super::gestures::{Gestures, Point};
use crate::services::preferences::use_preferences;

/// A clear layer over the tiles that takes every pointer, so that no gliding tile can miss one.
#[component]
pub fn TouchLayer(
    position: Signal<Board>,
    /// It is called with each run that a gesture makes.
    slide: Callback<Run>,
    children: Children,
) -> impl IntoView {
    let preferences = use_preferences();
    let layer = NodeRef::<html::Div>::new();
    let gestures = StoredValue::new(Gestures::default());
    let act = move |event: &PointerEvent, decide: &dyn Fn(&mut Gestures, Point, &Board) -> Option<Run>| {
        // A pointer may still report while the page is being taken down.
        let Some(layer) = layer.try_get_untracked().flatten() else { return };
        let Some(board) = position.try_get_untracked() else { return };
        let area = layer.get_bounding_client_rect();
        let side = board.size().side() as f64;
        let at = Point {
            x: (f64::from(event.client_x()) - area.left()) / area.width() * side,
            y: (f64::from(event.client_y()) - area.top()) / area.height() * side,
        };
        if let Some(run) = gestures.try_update_value(|gestures| decide(gestures, at, &board)).flatten() {
            slide.run(run);
        }
    };
    let down = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        // The layer holds on to the pointer, so that it hears a mouse that lets go off the board.
        if let Some(layer) = layer.get_untracked() {
            layer.set_pointer_capture(event.pointer_id()).ok();
        }
        let swipe_first = preferences.read_untracked().swipe_first && event.pointer_type() != "mouse";
        act(&event, &|gestures, at, board| gestures.press(event.pointer_id(), at, board, swipe_first));
    };
    let moved = move |event: PointerEvent| {
        if event.buttons() != 0 {
            act(&event, &|gestures, at, board| gestures.drag(event.pointer_id(), at, board));
        } else if event.pointer_type() != "touch" && preferences.read_untracked().hover {
            // With Ctrl held the square is still noted, so that letting go of the key slides nothing.
            act(&event, &|gestures, at, board| gestures.hover(at, board).filter(|_| !event.ctrl_key()));
        }
    };
    let up = move |event: PointerEvent| {
        act(&event, &|gestures, _, board| gestures.lift(event.pointer_id(), board))
    };
    let cancel =
        move |event: PointerEvent| gestures.update_value(|gestures| gestures.cancel(event.pointer_id()));
    view! {
        <div
            class="glass"
            node_ref=layer
            on:pointerdown=down
            on:pointermove=moved
            on:pointerup=up
            on:pointercancel=cancel
            // Chromium would take a flick for a fling, and spend the next tap on stopping it.
            on:touchmove=|event| event.prevent_default()
            // Safari zooms on a double tap whatever `touch-action` says.
            on:touchend=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            {children()}
        </div>
    }
}
