//! Wires a board to the browser's events.

use leptos::{ev, html, prelude::*};
use puzzle::{Board, Run};
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::pointer::{Point, Pointers};
use crate::{
    platform::{is_aimed_at, listen},
    preferences,
};

/// The sheet of glass over the tiles: it takes the pointers, and holds what a screen reader reads.
pub fn glass(position: Signal<Board>, slide: Callback<Run>, readable: AnyView) -> AnyView {
    let (glass, pointers) = (NodeRef::<html::Div>::new(), StoredValue::new(Pointers::default()));
    let act = move |event: &PointerEvent, decide: &dyn Fn(&mut Pointers, Point, &Board) -> Option<Run>| {
        let (Some(Some(glass)), Some(board)) = (glass.try_get_untracked(), position.try_get_untracked())
        else {
            return;
        };
        let (area, side) = (glass.get_bounding_client_rect(), board.size().side() as f64);
        let x = (f64::from(event.client_x()) - area.left()) / area.width() * side;
        let y = (f64::from(event.client_y()) - area.top()) / area.height() * side;
        if let Some(run) =
            pointers.try_update_value(|pointers| decide(pointers, Point { x, y }, &board)).flatten()
        {
            slide.run(run);
        }
    };
    let down = move |event: PointerEvent| {
        if event.button() == 0 {
            let swipe_first = preferences::now().swipe_only && event.pointer_type() != "mouse";
            // So that a mouse which lets go off the board is heard to.
            glass.get_untracked().map(|glass| glass.set_pointer_capture(event.pointer_id()));
            act(&event, &|pointers, at, board| pointers.press(event.pointer_id(), at, board, swipe_first));
        }
    };
    let moved = move |event: PointerEvent| match event.buttons() {
        0 if event.pointer_type() != "touch" && preferences::now().hover => act(&event, &Pointers::hover),
        0 => {}
        _ => act(&event, &|pointers, at, board| pointers.drag(event.pointer_id(), at, board)),
    };
    listen_to_keys(position, slide);
    view! {
        <div
            class="glass"
            node_ref=glass
            on:pointerdown=down
            on:pointermove=moved
            on:pointerup=move |event| act(&event, &|pointers, _, board| pointers.lift(event.pointer_id(), board))
            on:pointercancel=move |event| pointers.update_value(|pointers| pointers.cancel(event.pointer_id()))
            // Safari zooms on a double tap whatever `touch-action` says.
            on:touchend=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            {readable}
        </div>
    }
    .into_any()
}

fn listen_to_keys(position: Signal<Board>, slide: Callback<Run>) {
    listen(ev::keydown, move |key| {
        let preferences = preferences::now();
        let is_ours = !(key.alt_key()
            || key.ctrl_key()
            || key.meta_key()
            || is_aimed_at(&key, "input, select, textarea, .keys *"));
        let Some(way) = preferences
            .direction_of(&key.code())
            .or(preferences.direction_of(&key.key()))
            .filter(|_| is_ours)
        else {
            return;
        };
        key.prevent_default();
        // Whoever plays has left the last button, and Space should not press it again.
        if is_aimed_at(&key, "button, a") {
            key.target().map(|button| button.unchecked_into::<web_sys::HtmlElement>().blur());
        }
        let run =
            position.get_untracked().arrow(if preferences.arrows_move_tile { way.opposite() } else { way });
        if let Some(run) = run.filter(|_| !key.repeat()) {
            slide.run(run);
        }
    });
}
