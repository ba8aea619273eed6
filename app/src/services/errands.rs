//! Has the worker read a pasted text or write links. An errand gets a worker of its own, so it never waits
//! behind a search.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use worker::Errand;

use crate::platform::{document, web_worker::WebWorker};

/// A worker that has not answered by now is taken to have failed.
const PATIENCE_MS: u32 = 10_000;
/// A worker posts this once it has loaded.
const LISTENING: &str = "null";

/// Runs one errand at a time, for as long as the component that made it lives.
#[derive(Clone, Copy)]
pub struct Errands(StoredValue<Option<(WebWorker, Timeout)>, LocalStorage>);

impl Default for Errands {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Errands {
    /// Drops any errand in hand, and starts this one. `done` gets its reply, or `None` if the worker fails.
    pub fn run<T: DeserializeOwned>(self, errand: &Errand, done: impl Fn(Option<T>) + Copy + 'static) {
        let request = json::write(errand).expect("an errand is plain data");
        let finish = move |reply: Option<String>| {
            self.cancel();
            done(reply.and_then(|json| json::read(json.as_bytes()).ok()));
        };
        let hear = move |json: Option<String>| {
            if json.as_deref() != Some(LISTENING) {
                return finish(json);
            }
            if let Some((worker, _)) = &*self.0.read_value() {
                worker.post(&request);
            }
        };
        match WebWorker::start(&document::build_file("solver_loader.js"), hear) {
            Some(worker) => self.0.set_value(Some((worker, Timeout::new(PATIENCE_MS, move || finish(None))))),
            None => finish(None),
        }
    }

    /// Drops the errand in hand, whose `done` is then never called.
    pub fn cancel(self) {
        self.0.set_value(None);
    }
}
