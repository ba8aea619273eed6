use std::cell::Cell;

use leptos::{ev, prelude::*};
use race::Millis;

thread_local! {
    /// The date, less the steady clock, as the page loaded.
    static ORIGIN: Cell<Millis> = const { Cell::new(0) };
}

/// A steady clock, which the device's date does not touch.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |clock| clock.now()) as Millis
}

/// It jumps when the steady clock has stood still, and when the date is changed.
pub fn drift() -> Millis {
    js_sys::Date::now() as Millis - now()
}

/// Unix milliseconds that never jump while the page is in view.
pub fn unix() -> Millis {
    ORIGIN.get() + now()
}

/// The steady clock stands still while a phone sleeps, so the date makes up the time out of view.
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
