//! The browser's own services. Any of them may be missing, as most are over plain `http://`.

pub mod share;
pub mod socket;
pub mod storage;

use gloo_timers::callback::Interval;
use leptos::{ev::EventDescriptor, prelude::*};
use race::Millis;
use wasm_bindgen::JsCast;

/// A steady clock, which the device's date does not touch.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |clock| clock.now()) as Millis
}

/// Listens on the window for as long as the calling view lives.
pub fn listen<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Calls `tick` again and again for as long as the calling view lives.
pub fn every(ms: u32, tick: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(ms, tick));
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}
