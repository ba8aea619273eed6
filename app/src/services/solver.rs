//! The page's end of the solver's worker, which starts at the first question.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use puzzle::{Board, Claim, Route};
use worker::{Answer, Measured, Question, Reply, Request, Routes};

use crate::platform::{document, web_worker::WebWorker};

/// This many answers are enough for this board, the next, and some hints.
const ANSWERS_KEPT: usize = 16;

/// A worker that has not loaded by now counts as failed, until it does load.
const LOAD_MS: u32 = 15_000;

/// For each route, how far from done it is at the start and after each move, as far as that is known.
pub type Distances = RwSignal<Vec<Vec<u32>>>;

#[derive(Default)]
struct State {
    worker: Option<WebWorker>,
    is_listening: bool,
    /// It runs while the worker is loading.
    load_timer: Option<Timeout>,
    wanted: Vec<Question>,
    /// The routes under review, until they are posted.
    unposted: Option<Routes>,
    /// The number of the latest review, and where its distances go.
    ticket: u32,
    distances: Option<Distances>,
}

/// Finds Fewest, Par and distances, off the main thread.
#[derive(Clone, Copy)]
pub struct Solver {
    state: StoredValue<State, LocalStorage>,
    /// The newest is first.
    answers: RwSignal<Vec<Answer>>,
    has_failed: RwSignal<bool>,
}

pub(super) fn provide() {
    provide_context(Solver {
        state: StoredValue::new_local(State::default()),
        answers: RwSignal::default(),
        has_failed: RwSignal::new(false),
    });
}

/// The app's solver.
pub fn use_solver() -> Solver {
    expect_context()
}

impl Solver {
    /// Follows a board's claim, which is there some time after it has been [wanted](Self::want).
    pub fn claim(self, board: Board) -> Option<Claim> {
        self.answers.read().iter().find(|answer| answer.board == board).map(|answer| answer.claim.clone())
    }

    /// Wakes the calling effect at every answer, and at a failure.
    pub fn track(self) {
        self.has_failed.track();
        self.answers.track();
    }

    /// Follows whether the worker has failed. The next new question starts another.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    /// Starts the worker anew, and asks it all that is still wanted.
    pub fn retry(self) {
        self.state.update_value(|state| self.start(state));
    }

    fn start(self, state: &mut State) {
        state.worker =
            WebWorker::start(&document::build_file("solver_loader.js"), move |json| self.hear(json));
        state.is_listening = false;
        state.load_timer = Some(Timeout::new(LOAD_MS, move || self.has_failed.set(true)));
        self.has_failed.set(state.worker.is_none());
    }

    /// Replaces all that was wanted before. The most urgent goes first.
    pub fn want(self, mut questions: Vec<Question>) {
        questions.retain(|question| untrack(|| self.claim(question.board)).is_none());
        if self.state.read_value().wanted != questions {
            self.state.write_value().wanted = questions;
            self.post();
        }
    }

    /// Drops whatever is wanted when the calling component ends.
    pub fn cancel_on_cleanup(self) {
        on_cleanup(move || self.want(Vec::new()));
    }

    /// Has the routes measured for as long as the calling component lives.
    pub fn review(self, routes: Vec<(Board, Route)>) -> Distances {
        let distances = RwSignal::new(vec![Vec::new(); routes.len()]);
        self.start_review(routes, Some(distances));
        on_cleanup(move || {
            if self.state.read_value().distances == Some(distances) {
                self.start_review(Vec::new(), None);
            }
        });
        distances
    }

    fn start_review(self, routes: Vec<(Board, Route)>, distances: Option<Distances>) {
        self.state.update_value(|state| {
            state.ticket += 1;
            state.distances = distances;
            state.unposted = Some(Routes { ticket: state.ticket, routes });
        });
        self.post();
    }

    /// Tells the worker all that is wanted, or starts it and waits until it is listening.
    fn post(self) {
        let state = &mut *self.state.write_value();
        if state.worker.is_none() {
            self.start(state);
        }
        let Some(worker) = state.worker.as_ref().filter(|_| state.is_listening) else { return };
        let requests =
            [Some(Request::Claims(state.wanted.clone())), state.unposted.take().map(Request::Review)];
        for request in requests.into_iter().flatten() {
            worker.post(&json::write(&request).expect("a request is plain data"));
        }
    }

    fn hear(self, json: Option<String>) {
        match json.and_then(|json| Reply::read(json.as_bytes()).ok()) {
            Some(Reply::Listening) => {
                self.state.write_value().is_listening = true;
                self.state.write_value().load_timer = None;
                self.has_failed.set(false);
                self.post();
            }
            Some(Reply::Answer(answer)) => self.take_answer(answer),
            Some(Reply::Measured(measured)) => self.take_measured(measured),
            None => {
                self.state.write_value().worker = None;
                self.state.write_value().is_listening = false;
                self.has_failed.set(true);
            }
        }
    }

    fn take_answer(self, answer: Answer) {
        self.state.write_value().wanted.retain(|question| question.board != answer.board);
        self.answers.update(|answers| {
            answers.insert(0, answer);
            answers.truncate(ANSWERS_KEPT);
        });
    }

    fn take_measured(self, measured: Measured) {
        let state = self.state.read_value();
        if let Some(distances) = state.distances
            && state.ticket == measured.ticket
        {
            distances.write()[measured.route].extend(measured.distances);
        }
    }
}
