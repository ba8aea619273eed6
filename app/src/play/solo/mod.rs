//! A game alone, with its storage and its proofs. None of it needs a server.

mod aids;
mod verdict;

use leptos::prelude::*;
use puzzle::{Board, Dealt, Route, Run, Seed, Shuffle, Size};
use race::solo::{Attempt, Game};
use routes::Page;
use worker::Question;

pub use self::{
    aids::Aid,
    verdict::{Verdict, why_practice},
};
use crate::{
    platform::{
        announcer::announce,
        clock, effect,
        events::{every, notify_after_paint},
        random::random_bits,
        storage,
    },
    services::{
        journal::{attempts, games, pace},
        navigation::{Navigator, use_navigator},
        solver::{Solver, use_solver},
        updates::{Updates, use_updates},
    },
    text::t,
};

const TICK_MS: u32 = 100;

/// It lives as long as the component that opened it.
#[derive(Clone, Copy)]
pub struct Solo {
    pub game: RwSignal<Game>,
    pub aid: RwSignal<Option<Aid>>,
    /// The route that hints follow for as long as the player does, and where it starts.
    hinted_route: RwSignal<Option<(Board, Route)>>,
    /// The next board, which is dealt and proven while this game is played.
    next: RwSignal<Option<Question>>,
    /// It is notified again and again while the game's clock runs.
    tick: Trigger,
    /// It is notified at each move. Only the board follows it, and all else hears of the move a frame later.
    moved: Trigger,
    /// Whether the board was dealt on this device, and did not come from a link. The two are saved apart.
    is_dealt_here: bool,
    solver: Solver,
    navigator: Navigator,
    updates: Updates,
}

fn fresh(size: Size, shuffle: Shuffle) -> Dealt {
    Dealt { seed: Seed(random_bits()), size, shuffle }
}

fn count(game: &Game, attempt: Option<Attempt>) {
    if let Some((dealt, attempt)) = game.dealt().zip(attempt) {
        attempts::add(dealt.size, dealt.shuffle, attempt);
    }
}

/// The kind of board that follows a game. After one from a link, it is a quick shuffle.
pub fn next_kind(game: &Game) -> (Size, Shuffle) {
    (game.board().size(), game.dealt().map_or(Shuffle::Quick, |dealt| dealt.shuffle))
}

impl Solo {
    /// Goes on with the last game if it is of this kind, or else deals one.
    pub fn dealt(size: Size, shuffle: Shuffle) -> Self {
        if let Some(last) = games::DEALT.load() {
            let is_this_kind =
                last.dealt().is_some_and(|dealt| (dealt.size, dealt.shuffle) == (size, shuffle));
            if is_this_kind && (!last.is_finished() || use_navigator().visit().is_return) {
                return Self::open(last, true);
            }
            count(&last, last.if_dropped());
        }
        Self::open(Game::fresh(fresh(size, shuffle)), true)
    }

    /// Plays a board from a link. A link to the game in hand goes on with it, so that it cannot be
    /// practised on the side.
    pub fn known(board: Board, dealt: Option<Dealt>) -> Self {
        if let Some(in_hand) = games::DEALT.load().filter(|game| game.board() == board && !game.is_finished())
        {
            return Self::open(in_hand, true);
        }
        let last = games::KNOWN.load().filter(|game| game.board() == board);
        let solo = Self::open(last.unwrap_or(Game::known(board, dealt)), false);
        if solo.game.read_untracked().is_finished() && !solo.navigator.visit().is_return {
            solo.restart();
        }
        solo
    }

    fn open(game: Game, is_dealt_here: bool) -> Self {
        let solo = Self {
            game: RwSignal::new(game),
            aid: RwSignal::new(None),
            hinted_route: RwSignal::new(None),
            next: RwSignal::new(None),
            tick: Trigger::new(),
            moved: Trigger::new(),
            is_dealt_here,
            solver: use_solver(),
            navigator: use_navigator(),
            updates: use_updates(),
        };
        solo.edit(|game| game.reopen(clock::unix()));
        if is_dealt_here {
            solo.deal_ahead();
            games::DEALT.on_change_elsewhere(move || solo.follow_other_tab());
        }
        effect(move || solo.consult_solver());
        solo.solver.cancel_on_cleanup();
        solo.note_finishes();
        solo.keep_showing();
        every(TICK_MS, move || {
            if solo.game.read_untracked().is_running() {
                solo.tick.notify();
            }
        });
        solo
    }

    /// Edits the game, counts any attempt that this ends, and saves.
    fn edit(self, edit: impl FnOnce(&mut Game) -> Option<Attempt>) {
        self.edit_quietly(edit);
        self.game.notify();
        storage::flush();
    }

    /// This is for moves, which nothing may hold up. It wakes nobody, and saves once the frame is painted.
    fn edit_quietly(self, edit: impl FnOnce(&mut Game) -> Option<Attempt>) {
        let mut game = self.game.write_untracked();
        let attempt = edit(&mut game);
        count(&game, attempt);
        let slot = if self.is_dealt_here { games::DEALT } else { games::KNOWN };
        slot.save_soon(game.clone());
    }

    /// Two tabs share one game. If the other has dealt a new one, it has counted ours as dropped.
    fn follow_other_tab(self) {
        self.game.update(|game| match games::DEALT.load() {
            Some(stored) if stored.board() == game.board() => *game = stored,
            _ => game.forfeit(),
        });
    }

    /// Lets the pacers' level follow the solves that count.
    fn note_finishes(self) {
        let finish = Memo::new(move |_| {
            let game = self.game.read();
            let counts = game.is_finished() && game.moves() > 0 && game.practice().is_none();
            counts.then(|| (game.board(), game.log().last_time()))
        });
        effect(move || {
            if let Some((board, time_ms)) = finish.get() {
                pace::note(board, Some(time_ms));
            }
        });
    }

    fn deal_ahead(self) {
        let (size, shuffle) = self.game.with_untracked(next_kind);
        let dealt = fresh(size, shuffle);
        self.next.set(Some(Question { board: dealt.board(), dealt: Some(dealt) }));
    }

    /// Takes whatever the solver has found, and tells it what is still needed, most urgent first.
    fn consult_solver(self) {
        let for_own = self.learn_claim();
        let for_aid = self.learn_aid_route();
        self.solver.want([for_aid, for_own, self.next.get()].into_iter().flatten().collect());
    }

    /// Gives the question to ask, if the board's claim is not known yet.
    fn learn_claim(self) -> Option<Question> {
        if self.game.read().claim().is_some() {
            return None;
        }
        let question = self.game.with(|game| Question { board: game.board(), dealt: game.dealt() });
        let Some(claim) = self.solver.claim(question.board) else { return Some(question) };
        self.edit(|game| {
            game.learn(claim);
            None
        });
        None
    }

    /// Follows the time on the game's clock.
    pub fn time(self) -> u32 {
        self.tick.track();
        self.game.read().time(clock::unix())
    }

    /// Plays a run, and says whether it could be played.
    pub fn slide(self, run: Run) -> bool {
        match self.aid.get_untracked() {
            Some(Aid::Showing { .. }) => return false,
            Some(Aid::Hint) => self.aid.set(None),
            None => {}
        }
        self.updates.set_idle(false);
        let before = self.game.read_untracked().moves();
        self.edit_quietly(|game| game.slide(run, clock::unix()));
        self.moved.notify();
        notify_after_paint(self.game);
        self.game.read_untracked().moves() > before
    }

    pub fn toggle_pause(self) {
        self.aid.set(None);
        self.edit(|game| {
            if game.is_paused() {
                game.resume(clock::unix());
            } else {
                game.pause(clock::unix());
            }
            None
        });
    }

    pub fn restart(self) {
        self.aid.set(None);
        self.edit(Game::restart);
    }

    /// Drops this game, and starts the next.
    pub fn deal_next(self) {
        let (size, shuffle) = self.game.with_untracked(next_kind);
        let Some(dealt) = self.next.get_untracked().and_then(|next| next.dealt) else {
            return self.navigator.go(Page::Solo(size, shuffle));
        };
        self.aid.set(None);
        self.edit(|game| std::mem::replace(game, Game::fresh(dealt)).if_dropped());
        self.deal_ahead();
        self.navigator.rename(Page::Solo(size, shuffle));
        announce(&t!(solo_new_board));
        // The new board is stored, so until its first move a reload loses nothing.
        self.updates.set_idle(true);
    }
}
