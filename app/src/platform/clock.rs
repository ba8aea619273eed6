//! The device's clocks, in milliseconds.

use std::cell::Cell;

use leptos::{ev, prelude::*};

thread_local! {
    /// The date, less the steady clock, as the page loaded.
    static ORIGIN: Cell<i64> = const { Cell::new(0) };
}

/// A steady clock, which the device's date does not touch.
pub fn now() -> i64 {
    window().performance().map_or(0.0, |clock| clock.now()) as i64
}

/// The device's date in Unix milliseconds, which its owner may change at any time.
pub fn date() -> i64 {
    js_sys::Date::now() as i64
}

/// The date less the steady clock. It jumps when that clock has stood still, and when the date is changed.
pub fn drift() -> i64 {
    date() - now()
}

/// Unix milliseconds that never jump while the page is in view.
pub fn unix() -> i64 {
    ORIGIN.get() + now()
}

/// Sets [`unix`] going. The steady clock stands still while a phone sleeps, so the date makes up the
/// time out of view.
pub fn start() {
    ORIGIN.set(drift());
    let when_hidden = Cell::new(drift());
    window_event_listener(ev::visibilitychange, move |_| {
        let slept = drift() - when_hidden.replace(drift());
        if !document().hidden() {
            ORIGIN.set(ORIGIN.get() + slept.max(0));
        }
    });
}
