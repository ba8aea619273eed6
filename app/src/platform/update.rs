//! The service worker, and moving to a new release: between games, never in one.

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
    /// A newer release has taken over, and this page is still the old one.
    static IS_STALE: Cell<bool> = const { Cell::new(false) };
    static IS_IDLE: Cell<bool> = const { Cell::new(false) };
}

/// The name of this build, which is also the folder of its solver.
pub fn build() -> String {
    document().document_element().and_then(|root| root.get_attribute("data-build")).unwrap_or_default()
}

fn handler(handle: impl Fn() + 'static) -> js_sys::Function {
    Closure::<dyn Fn()>::new(handle).into_js_value().unchecked_into()
}

pub fn install() {
    let Some(workers) = feature("serviceWorker").map(JsValue::unchecked_into::<ServiceWorkerContainer>)
    else {
        return;
    };
    // The first worker to take over is of this very build.
    let had_worker = Cell::new(workers.controller().is_some());
    workers.set_oncontrollerchange(Some(&handler(move || {
        IS_STALE.set(had_worker.replace(true));
        advance();
    })));
    spawn_local(async move {
        TimeoutFuture::new(REGISTER_AFTER_MS).await;
        let registered = JsFuture::from(workers.register("/sw.js")).await.ok();
        let Some(registration) =
            registered.and_then(|found| found.dyn_into::<ServiceWorkerRegistration>().ok())
        else {
            return;
        };
        let watched = registration.clone();
        let watch =
            move || watched.installing().inspect(|new| new.set_onstatechange(Some(&handler(advance))));
        watch();
        registration.set_onupdatefound(Some(&handler(move || drop(watch()))));
        REGISTRATION.set(Some(registration));
        advance();
    });
    // An installed app can go for weeks without loading a page, which is when a browser would look.
    window_event_listener(ev::visibilitychange, |_| {
        if let Some(checking) =
            registration().filter(|_| !document().hidden()).and_then(|held| held.update().ok())
        {
            spawn_local(async { drop(JsFuture::from(checking).await) });
        }
    });
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

/// Says whether a reload would cost the player nothing now.
pub fn set_idle(is_idle: bool) {
    IS_IDLE.set(is_idle);
    advance();
}

fn advance() {
    if !IS_IDLE.get() || document().query_selector("input:focus").is_ok_and(|field| field.is_some()) {
        return;
    }
    if IS_STALE.get() {
        location().reload().ok();
    } else if let Some(waiting) = registration().and_then(|held| held.waiting()) {
        waiting.post_message(&JsValue::NULL).ok();
    }
}

/// For a release that the server no longer serves. The worker would answer the reload with that same release.
pub fn reload_now() {
    let unregistering = registration().and_then(|held| held.unregister().ok());
    spawn_local(async {
        if let Some(unregistering) = unregistering {
            JsFuture::from(unregistering).await.ok();
        }
        location().reload().ok();
    });
}
