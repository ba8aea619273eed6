//! Thin wrappers of the browser's own APIs. They know nothing of the game. Any API may be missing,
//! as most are over plain `http://`.

pub mod announcer;
pub mod canvas;
pub mod clock;
pub mod database;
pub mod date;
pub mod document;
mod effect;
pub mod events;
pub mod files;
pub mod history;
pub mod locale;
pub mod plurals;
pub mod random;
pub mod service_worker;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod wake_lock;
pub mod web_worker;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub use self::effect::effect;

/// A property of `navigator`, if this browser has it here.
fn feature(name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(&window().navigator(), &name.into()).ok().filter(|found| !found.is_undefined())
}
