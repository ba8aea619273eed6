//! Listeners and timers that end with the component that made them.

use std::{cell::RefCell, time::Duration};

use gloo_timers::callback::Interval;
use leptos::{
    ev::{self, EventDescriptor},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

thread_local! {
    /// The work that waits for the next frame to be painted.
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Calls `tick` again and again for as long as the calling component lives.
pub fn every(ms: u32, tick: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(ms, tick));
}

/// Keeps work from holding up the frame that shows a move. All of it shares one callback, since each costs the frame.
pub fn after_paint(work: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Vec::is_empty) {
        request_animation_frame(|| {
            let waiting = WAITING.take();
            set_timeout(|| waiting.into_iter().for_each(|work| work()), Duration::ZERO);
        });
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(work)));
}

/// Wakes those who follow a signal once the frame is painted. Until then, a change that was made to it without
/// telling them costs the frame nothing.
pub fn notify_after_paint(signal: impl Notify + IsDisposed + 'static) {
    after_paint(move || {
        if !signal.is_disposed() {
            signal.notify();
        }
    });
}

/// The element in which an event began.
pub fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether an event began in an element that `selectors` match.
pub fn is_aimed_at(event: &Event, selectors: &str) -> bool {
    target_of(event).is_some_and(|target| target.matches(selectors).unwrap_or(false))
}

/// Takes the focus from the element in which an event began.
pub fn blur_target(event: &Event) {
    if let Some(target) = target_of(event) {
        target.unchecked_into::<HtmlElement>().blur().ok();
    }
}

/// Takes the focus from a control that a finger or the mouse has pressed, so that the next key is the game's.
/// One that was pressed by a key keeps it.
pub fn blur_if_pointed(click: MouseEvent) {
    if click.detail() > 0 {
        blur_target(&click);
    }
}

/// Calls `act` within each tap, click or key press, for as long as the calling component lives. WebKit gives
/// sound and the wake lock only then, and counts a touch only once it has lifted.
pub fn on_activation(act: impl Fn() + Copy + 'static) {
    listen(ev::pointerup, move |_| act());
    listen(ev::touchend, move |_| act());
    // A key's move is made as it goes down, and nothing should hold that up.
    listen(ev::keyup, move |_| act());
}

/// Whether a key was pressed as one of the browser's or the system's shortcuts.
pub fn is_shortcut(key: &KeyboardEvent) -> bool {
    key.alt_key() || key.ctrl_key() || key.meta_key()
}
