//! The page's end of the solver's worker. It starts at the first question, and lives as long as the app.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use puzzle::{Board, Claim};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};
use worker::{Answer, Question};

use crate::platform::update;

/// Enough for this board, the next, and some hints.
const REMEMBERED: usize = 16;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
    static WANTED: RefCell<Vec<Question>> = const { RefCell::new(Vec::new()) };
    static ANSWERS: ArcRwSignal<Vec<Answer>> = ArcRwSignal::default();
    static HAS_FAILED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// The board's claim, once the worker has it.
pub fn claim(board: Board) -> Option<Claim> {
    ANSWERS.with(|answers| {
        answers.read().iter().find(|answer| answer.board == board).map(|answer| answer.claim.clone())
    })
}

pub fn has_failed() -> bool {
    HAS_FAILED.with(Get::get)
}

/// Replaces all that was wanted before. The most urgent goes first.
pub fn want(mut questions: Vec<Question>) {
    questions.retain(|question| untrack(|| claim(question.board)).is_none());
    if WANTED.with_borrow(|wanted| *wanted != questions) {
        WANTED.set(questions);
        ask();
    }
}

fn ask() {
    let worker = WORKER.take().or_else(start);
    if let Some(worker) = worker.as_ref().filter(|_| IS_LISTENING.get()) {
        worker.post_message(&WANTED.with_borrow(serde_json::to_string).unwrap_or_default().into()).ok();
    }
    WORKER.set(worker);
}

/// The next new question starts another worker.
fn fail() {
    WORKER.take().inspect(Worker::terminate);
    IS_LISTENING.set(false);
    HAS_FAILED.with(|has_failed| has_failed.set(true));
}

fn start() -> Option<Worker> {
    let worker =
        Worker::new(&format!("/{}/solver_loader.js", update::build())).inspect_err(|_| fail()).ok()?;
    // An error event has no `data`.
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        match message.data().as_string().and_then(|json| serde_json::from_str::<Option<Answer>>(&json).ok()) {
            None => fail(),
            Some(None) => {
                IS_LISTENING.set(true);
                HAS_FAILED.with(|has_failed| has_failed.set(false));
                ask();
            }
            Some(Some(answer)) => {
                WANTED.with_borrow_mut(|wanted| wanted.retain(|question| question.board != answer.board));
                ANSWERS.with(|answers| {
                    answers.write().insert(0, answer);
                    answers.write().truncate(REMEMBERED);
                });
            }
        }
    });
    let listener = listener.into_js_value();
    worker.set_onmessage(Some(listener.unchecked_ref()));
    worker.set_onerror(Some(listener.unchecked_ref()));
    Some(worker)
}
