//! Taps and keys to runs. They act on the true position, wherever the gliding tiles are drawn.

use leptos::{ev, html, prelude::*};
use puzzle::{Board, Direction, Run};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::platform::listen;

pub fn tap(down: &PointerEvent, squares: NodeRef<html::Div>, position: Signal<Board>, slide: impl Fn(Run)) {
    let (Some(squares), 0) = (squares.get_untracked(), down.button()) else { return };
    let (area, board) = (squares.get_bounding_client_rect(), position.get_untracked());
    let side = board.size().side();
    // A thumb on the tray's rim means the square beside it.
    let index = |offset: f64, length: f64| ((offset / length * side as f64) as usize).min(side - 1);
    let column = index(f64::from(down.client_x()) - area.left(), area.width());
    let row = index(f64::from(down.client_y()) - area.top(), area.height());
    board.tap(row * side + column).map(slide);
}

pub fn listen_to_keys(position: Signal<Board>, slide: impl Fn(Run) + 'static) {
    listen(ev::keydown, move |key| {
        let arrow = match &*key.key() {
            "ArrowUp" => Direction::Up,
            "ArrowDown" => Direction::Down,
            "ArrowLeft" => Direction::Left,
            "ArrowRight" => Direction::Right,
            _ => return,
        };
        let target = key.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_typing =
            target.is_some_and(|target| target.matches("input, select, textarea").unwrap_or(false));
        if is_typing || key.alt_key() || key.ctrl_key() || key.meta_key() {
            return;
        }
        key.prevent_default();
        if !key.repeat() {
            position.get_untracked().arrow(arrow).map(&slide);
        }
    });
}
