//! One part of a solve, with help by degrees.

use leptos::prelude::*;
use puzzle::{
    Board, Run,
    coach::{Advice, Part},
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
    /// The moves play by themselves, and so many have been made. The player's own board waits.
    Showing(usize),
}

/// It lives as long as the component that began it.
#[derive(Clone, Copy)]
pub struct Exercise {
    pub part: Part,
    pub start: Board,
    pub position: RwSignal<Board>,
    pub moves: RwSignal<usize>,
    pub help: RwSignal<Help>,
    pub is_done: Memo<bool>,
    pub advice: Followed<Option<Advice>>,
}

impl Exercise {
    pub fn begin(part: Part, start: Board) -> Self {
        let (position, help) = (RwSignal::new(start), RwSignal::new(Help::None));
        let is_done = Memo::new(move |_| part.is_done(position.get()));
        let is_wanted = move || help.get() != Help::None && !is_done.get();
        let advice = follow(move || is_wanted().then(|| Errand::Advise(position.get())));
        let exercise = Self { part, start, position, moves: RwSignal::new(0), help, is_done, advice };
        every(SHOWN_MOVE_MS, move || untrack(|| exercise.show_on()));
        exercise
    }

    fn show_on(self) {
        if let Help::Showing(made) = self.help.get()
            && let Some(advice) = self.advice.get().flatten()
        {
            self.help.set(if made < advice.route.len() + REST {
                Help::Showing(made + 1)
            } else {
                Help::Tile
            });
        }
    }

    /// Follows what is on the board: the player's position, or the shown one.
    pub fn on_board(self) -> Board {
        let shown = |made: usize| {
            let Advice { board, route, .. } = self.advice.get()??;
            board.along(&route).take(made + 1).last()
        };
        match self.help.get() {
            Help::Showing(made) => shown(made).unwrap_or(self.position.get()),
            _ => self.position.get(),
        }
    }

    /// Follows the advice to put into words, which may be a move behind for an instant.
    pub fn reason(self) -> Option<Advice> {
        self.advice.last()?.filter(|_| self.help.get() != Help::None && !self.is_done.get())
    }

    /// Follows the tap to point out.
    pub fn next_run(self) -> Option<Run> {
        self.advice.get()?.filter(|_| self.help.get() == Help::Move)?.run()
    }

    /// Gives more help. The first press of Show starts it, and the second stops it.
    pub fn ask(self, help: Help) {
        let stops = matches!((self.help.get_untracked(), help), (Help::Showing(_), Help::Showing(_)));
        self.help.set(if stops { Help::Tile } else { help });
        if untrack(|| self.advice.has_failed()) {
            self.advice.retry();
        }
    }

    fn calm_help(self) {
        if !matches!(self.help.get_untracked(), Help::None | Help::Tile) {
            self.help.set(Help::Tile);
        }
    }

    /// Plays a run as far as the goal, and says whether any of it was played. While moves are shown, it only gives the
    /// player's own board back.
    pub fn slide(self, run: Run) -> bool {
        let was_showing = matches!(self.help.get_untracked(), Help::Showing(_));
        self.calm_help();
        let (mut position, mut made) = (self.position.get_untracked(), 0);
        while !was_showing
            && made < run.tiles
            && !self.part.is_done(position)
            && position.slide(run.direction).is_ok()
        {
            made += 1;
        }
        if made > 0 {
            self.position.set(position);
            *self.moves.write() += made;
        }
        made > 0
    }

    pub fn restart(self) {
        self.calm_help();
        self.position.set(self.start);
        self.moves.set(0);
    }
}
