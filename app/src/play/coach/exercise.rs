//! One part of a solve, with help by degrees.

use std::{collections::VecDeque, iter::repeat_n};

use leptos::prelude::*;
use puzzle::{
    Board, Route, Run,
    coach::{Advice, Part, Step},
};
use worker::Errand;

use crate::{
    platform::events::every,
    services::errands::{Followed, follow},
};

const SHOWN_MOVE_MS: u32 = 500;
/// What has been shown rests at its end for as long as this many moves take.
const REST: usize = 3;

/// How much the coach says.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    /// Only the goal.
    None,
    /// The tile in hand, and where it goes. Once asked for, this stays on.
    Tile,
    /// The next tap too.
    Move,
    /// The step plays by itself, while the player's own board waits.
    Step,
}

/// A part of a solve that is being played with the coach. It lives as long as the component that began it.
#[derive(Clone, Copy)]
pub struct Exercise {
    pub part: Part,
    pub start: Board,
    pub position: RwSignal<Board>,
    pub moves: RwSignal<usize>,
    pub help: RwSignal<Help>,
    pub is_done: Memo<bool>,
    /// The first lesson has none, since it comes before the method.
    pub has_reasons: bool,
    pub advice: Followed<Option<Advice>>,
    /// The positions that are still to be shown in place of the player's. The first is on the board.
    film: RwSignal<VecDeque<Board>>,
}

impl Exercise {
    pub fn begin(part: Part, start: Board) -> Self {
        let (position, help) = (RwSignal::new(start), RwSignal::new(Help::None));
        let is_done = Memo::new(move |_| part.is_done(position.get()));
        let film = RwSignal::new(VecDeque::new());
        // The words keep up with a step that is shown, and stop at its end.
        let advice = follow(move || {
            let step =
                Step::in_hand(position.get()).filter(|_| help.get() != Help::None && !is_done.get())?;
            let on_board = film.read().front().copied().unwrap_or(position.get());
            (!Part::Step(step).is_done(on_board)).then_some(Errand::Advise(on_board))
        });
        let exercise = Self {
            part,
            start,
            position,
            moves: RwSignal::new(0),
            help,
            is_done,
            has_reasons: true,
            advice,
            film,
        };
        every(SHOWN_MOVE_MS, move || untrack(|| exercise.advance_film()));
        exercise
    }

    pub fn with_reasons(self, has_reasons: bool) -> Self {
        Self { has_reasons, ..self }
    }

    fn show(self, from: Board, route: &Route) {
        let mut film: VecDeque<Board> = from.along(route).collect();
        film.extend(repeat_n(from.after(route).unwrap_or(from), REST));
        self.film.set(film);
    }

    /// Moves the film on by one position, or starts that of a step which the player has asked to see.
    fn advance_film(self) {
        if !self.film.read().is_empty() {
            self.film.write().pop_front();
            if self.film.read().is_empty() {
                self.stop_showing();
            }
        } else if let (Help::Step, Some(Some(advice))) = (self.help.get(), self.advice.get()) {
            self.show(advice.board, &advice.rest_of_step);
            self.film.write().pop_front();
        }
    }

    /// Plays a route from the start, and then gives the player's own board back.
    pub fn replay(self, route: Route) {
        self.show(self.start, &route);
    }

    /// Follows what is on the board: the player's position, or the shown one.
    pub fn on_board(self) -> Board {
        self.film.read().front().copied().unwrap_or(self.position.get())
    }

    /// Follows the advice to put into words, which may be a move behind for an instant.
    pub fn reason(self) -> Option<Advice> {
        self.advice
            .last()?
            .filter(|_| self.has_reasons && self.help.get() != Help::None && !self.is_done.get())
    }

    /// Follows the tap to point out.
    pub fn next_run(self) -> Option<Run> {
        self.advice.get()?.filter(|_| self.help.get() == Help::Move)?.run()
    }

    /// Gives more help. The first press of Show starts it, and the second stops it.
    pub fn ask(self, help: Help) {
        let stops = help == Help::Step && self.help.get_untracked() == Help::Step;
        self.stop_showing();
        self.help.set(if stops { Help::Tile } else { help });
        if untrack(|| self.advice.has_failed()) {
            self.advice.retry();
        }
    }

    /// Takes back all help but the tile in hand.
    fn stop_showing(self) {
        if !self.film.read_untracked().is_empty() {
            self.film.set(VecDeque::new());
        }
        if matches!(self.help.get_untracked(), Help::Move | Help::Step) {
            self.help.set(Help::Tile);
        }
    }

    /// Plays a run as far as the goal, and says whether any of it was played. While moves are shown, it only gives the
    /// player's own board back.
    pub fn slide(self, run: Run) -> bool {
        let was_showing = !self.film.read_untracked().is_empty();
        self.stop_showing();
        if was_showing {
            return false;
        }
        let mut position = self.position.get_untracked();
        let mut made = 0;
        while made < run.tiles && !self.part.is_done(position) && position.slide(run.direction).is_ok() {
            made += 1;
        }
        if made > 0 {
            self.position.set(position);
            *self.moves.write() += made;
        }
        made > 0
    }

    pub fn restart(self) {
        self.stop_showing();
        self.position.set(self.start);
        self.moves.set(0);
    }
}
