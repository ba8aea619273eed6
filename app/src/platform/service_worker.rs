//! Registers the service worker, and tells of new ones.

use std::cell::{Cell, RefCell};

use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::feature;

/// The first paint comes before the copy for offline use.
const REGISTER_AFTER_MS: u32 = 500;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
}

/// What has happened to the site's service workers.
pub enum Change {
    /// A newer one may now be waiting for [`activate_waiting`].
    MayBeWaiting,
    /// A newer one has taken over from the one that served this page.
    TookOver,
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

fn handler(handle: impl Fn() + 'static) -> js_sys::Function {
    Closure::<dyn Fn()>::new(handle).into_js_value().unchecked_into()
}

/// Registers the script at `path`, where the browser allows one. Call it once.
pub fn install(path: &'static str, tell: impl Fn(Change) + Copy + 'static) {
    let Some(workers) = feature("serviceWorker") else { return };
    let workers: ServiceWorkerContainer = workers.unchecked_into();
    // The first worker to take over is of this very build.
    let had_worker = Cell::new(workers.controller().is_some());
    workers.set_oncontrollerchange(Some(&handler(move || {
        tell(if had_worker.replace(true) { Change::TookOver } else { Change::MayBeWaiting });
    })));
    spawn_local(async move {
        TimeoutFuture::new(REGISTER_AFTER_MS).await;
        let registered = JsFuture::from(workers.register(path)).await;
        let Ok(registration) = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>) else {
            return;
        };
        let watch_new_worker = move || {
            if let Some(new) = self::registration().and_then(|held| held.installing()) {
                new.set_onstatechange(Some(&handler(move || tell(Change::MayBeWaiting))));
            }
        };
        registration.set_onupdatefound(Some(&handler(watch_new_worker)));
        REGISTRATION.set(Some(registration));
        watch_new_worker();
        tell(Change::MayBeWaiting);
    });
    // An installed app can go for weeks without loading a page, which is when a browser would look.
    window_event_listener(ev::visibilitychange, |_| {
        if !document().hidden() {
            spawn_local(look_for_update());
        }
    });
}

async fn look_for_update() {
    if let Some(looking) = registration().and_then(|held| held.update().ok()) {
        JsFuture::from(looking).await.ok();
    }
}

/// Lets a newer worker take over, if one is waiting.
pub fn activate_waiting() {
    if let Some(waiting) = registration().and_then(|held| held.waiting()) {
        waiting.post_message(&JsValue::NULL).ok();
    }
}

/// Removes the worker, so that the next page comes from the server.
pub async fn unregister() {
    if let Some(unregistering) = registration().and_then(|held| held.unregister().ok()) {
        JsFuture::from(unregistering).await.ok();
    }
}
