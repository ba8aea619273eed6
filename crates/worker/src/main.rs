//! The worker's event loop. It returns to the browser between slices, to hear what is wanted now.

use std::cell::{Cell, RefCell};

use puzzle::coach::Coach;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use worker::{Errand, Reply, Solver};

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
    static COACH: RefCell<Coach> = RefCell::default();
    static IS_SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    let json = serde_json::to_string(reply).expect("a reply is plain data");
    scope().post_message(&json.into()).expect("text can be posted");
}

fn work() {
    for reply in SOLVER.with_borrow_mut(Solver::poll) {
        post(&reply);
    }
    if !SOLVER.with_borrow(Solver::is_idle) && !IS_SCHEDULED.replace(true) {
        let again = Closure::once_into_js(|| {
            IS_SCHEDULED.set(false);
            work();
        });
        scope().set_timeout_with_callback(again.unchecked_ref()).expect("a worker has timers");
    }
}

fn hear(message: MessageEvent) {
    let json = message.data().as_string().unwrap_or_default();
    if let Ok(errand) = serde_json::from_str::<Errand>(&json) {
        let reply = COACH.with_borrow_mut(|coach| errand.run(coach));
        return scope().post_message(&reply.into()).expect("text can be posted");
    }
    let request = serde_json::from_str(&json).expect("the page is of the same build");
    SOLVER.with_borrow_mut(|solver| solver.handle(request));
    work();
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(hear);
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Listening);
}
