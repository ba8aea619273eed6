//! The browser's own services. Any of them may be missing, as most are over plain `http://`.

pub mod clock;
pub mod feedback;
pub mod server;
pub mod share;
pub mod socket;
pub mod storage;
pub mod update;
pub mod wake_lock;

use gloo_timers::callback::Interval;
use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::{JsCast, JsValue};

/// A property of `navigator`, if this browser has it here.
fn feature(name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(&window().navigator(), &name.into()).ok().filter(|found| !found.is_undefined())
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

/// Keeps work that does not show from holding up the frame that shows a move.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(work, std::time::Duration::ZERO));
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}

/// Has a screen reader say it. The region is in the page from the start, or it would not be heard.
pub fn announce(text: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        // Changing a text costs the page less than replacing it.
        match region.first_child() {
            Some(said) => said.set_node_value(Some(text)),
            None => region.set_text_content(Some(text)),
        }
    }
}

pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser has it");
    u128::from_le_bytes(bytes)
}

/// Whether an event began in an element that `selectors` match.
pub fn is_aimed_at(event: &web_sys::Event, selectors: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches(selectors).unwrap_or(false))
}

/// Scrolls no further than it must, once the change that calls for it is drawn.
pub fn bring_into_view(selector: &'static str) {
    after_paint(move || {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
