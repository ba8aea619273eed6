//! Has the worker read a pasted text, write links or ask the coach. Errands get a worker of their own, so they never
//! wait behind a search.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use worker::Errand;

use crate::platform::{document, effect, web_worker::WebWorker};

/// A worker that has not answered by now is taken to have failed.
const PATIENCE_MS: u32 = 10_000;

type Done = Box<dyn FnOnce(Option<String>)>;

#[derive(Default)]
struct State {
    worker: Option<WebWorker>,
    /// The worker has loaded, and has answered all that it was sent.
    is_free: bool,
    /// The errand in hand, until it is posted.
    request: Option<String>,
    done: Option<(Done, Timeout)>,
}

impl State {
    fn post_if_free(&mut self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_free)
            && let Some(request) = self.request.take()
        {
            worker.post(&request);
            self.is_free = false;
        }
    }
}

/// Runs one errand at a time. Its worker starts with the first, and lives as long as the component that made it.
#[derive(Clone, Copy)]
pub struct Errands(StoredValue<State, LocalStorage>);

impl Default for Errands {
    fn default() -> Self {
        Self(StoredValue::new_local(State::default()))
    }
}

impl Errands {
    /// Drops any errand in hand, and starts this one. `done` gets its reply, or `None` if the worker fails.
    pub fn run<T: DeserializeOwned>(self, errand: &Errand, done: impl FnOnce(Option<T>) + 'static) {
        let read = move |reply: Option<String>| done(reply.and_then(|json| json::read(json.as_bytes()).ok()));
        let mut state = self.0.write_value();
        state.request = Some(json::write(errand).expect("an errand is plain data"));
        state.done = Some((Box::new(read), Timeout::new(PATIENCE_MS, move || self.hear(None))));
        if state.worker.is_none() {
            state.worker =
                WebWorker::start(&document::build_file("solver_loader.js"), move |json| self.hear(json));
        }
        state.post_if_free();
        if state.worker.is_none() {
            drop(state);
            self.hear(None);
        }
    }

    fn hear(self, json: Option<String>) {
        let mut state = self.0.write_value();
        state.is_free = json.is_some();
        if json.is_none() {
            state.worker = None;
        } else if state.request.is_some() {
            // This was the worker's word that it has loaded, or its reply to an errand that has been dropped.
            return state.post_if_free();
        }
        let done = state.done.take();
        drop(state);
        if let Some((done, _)) = done {
            done(json);
        }
    }

    /// Drops the errand in hand, whose `done` is then never called.
    pub fn cancel(self) {
        self.0.set_value(State::default());
    }
}

/// The reply to an errand that changes as its signals do.
pub struct Followed<T> {
    asked: Memo<Option<Errand>>,
    /// The last reply, with the errand that it was to.
    reply: ReadSignal<Option<(Errand, T)>>,
    has_failed: RwSignal<bool>,
    again: Trigger,
}

/// Runs whichever errand is named, if any is, for as long as the calling component lives.
pub fn follow<T: DeserializeOwned + Send + Sync + 'static>(
    errand: impl Fn() -> Option<Errand> + Send + Sync + 'static,
) -> Followed<T> {
    let errands = Errands::default();
    let asked = Memo::new(move |_| errand());
    let (reply, set_reply) = signal(None);
    let (has_failed, again) = (RwSignal::new(false), Trigger::new());
    effect(move || {
        again.track();
        let Some(errand) = asked.get() else { return };
        has_failed.set(false);
        errands.run(&errand.clone(), move |reply| match reply {
            Some(reply) => set_reply.set(Some((errand, reply))),
            None => has_failed.set(true),
        });
    });
    Followed { asked, reply, has_failed, again }
}

impl<T: Clone + Send + Sync + 'static> Followed<T> {
    /// Follows the reply to the errand that is named now, once it has come.
    pub fn get(self) -> Option<T> {
        let (errand, reply) = self.reply.get()?;
        (*self.asked.read() == Some(errand)).then_some(reply)
    }

    /// Follows the last reply, which may be to an earlier errand. Words that show it do not blink between two.
    pub fn last(self) -> Option<T> {
        self.reply.get().map(|(_, reply)| reply)
    }

    /// Follows whether the worker has failed.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    /// Runs the errand again.
    pub fn retry(self) {
        self.again.notify();
    }
}

impl<T> Clone for Followed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Followed<T> {}
