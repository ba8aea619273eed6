//! The worker's event loop. It returns to the browser between slices, to hear what is wanted now.

use std::cell::{Cell, RefCell};

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use worker::Desk;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
    static IS_SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(answer: impl serde::Serialize) {
    let json = serde_json::to_string(&answer).expect("an answer is plain data");
    scope().post_message(&json.into()).expect("text can be posted");
}

fn work() {
    DESK.with_borrow_mut(Desk::work).into_iter().for_each(post);
    DESK.with_borrow_mut(Desk::measure).into_iter().for_each(post);
    if !DESK.with_borrow(Desk::is_idle) && !IS_SCHEDULED.replace(true) {
        let again = Closure::once_into_js(|| {
            IS_SCHEDULED.set(false);
            work();
        });
        scope().set_timeout_with_callback(again.unchecked_ref()).expect("a worker has timers");
    }
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let json = message.data().as_string().unwrap_or_default();
        DESK.with_borrow_mut(|desk| match serde_json::from_str(&json) {
            Ok(routes) if json.starts_with('{') => desk.review(routes),
            _ => desk.want(serde_json::from_str(&json).unwrap_or_default()),
        });
        work();
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(());
}
