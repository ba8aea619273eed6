//! Keeps the screen on. web-sys has this API only behind a compiler flag, so it is called by name.

use js_sys::{Function, Promise, Reflect};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{
    events::{listen, on_activation},
    feature,
};

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(object, argument).ok()?.dyn_into().ok()
}

struct Lock(JsValue);

impl Lock {
    fn is_held(&self) -> bool {
        Reflect::get(&self.0, &"released".into()) != Ok(JsValue::TRUE)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

#[derive(Clone)]
struct MaySleep;

/// Lets the screen sleep on this page, whatever its parts ask for. Call it before they are built.
pub fn let_sleep() {
    provide_context(MaySleep);
}

/// Keeps the screen on for as long as the calling component lives.
pub fn stay_awake() {
    if use_context::<MaySleep>().is_some() {
        return;
    }
    let held = StoredValue::new_local(None::<Lock>);
    let ask = move || {
        if held.read_value().as_ref().is_some_and(Lock::is_held) {
            return;
        }
        let request = feature("wakeLock").and_then(|locks| call(&locks, "request", &"screen".into()));
        let Some(request) = request else { return };
        spawn_local(async move {
            if let Ok(lock) = JsFuture::from(request).await {
                held.try_set_value(Some(Lock(lock)));
            }
        });
    };
    ask();
    // WebKit refuses until it is asked within a tap.
    on_activation(ask);
    // The browser lets go of the lock whenever the page is hidden.
    listen(ev::visibilitychange, move |_| ask());
}
