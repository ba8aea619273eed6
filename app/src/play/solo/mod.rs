//! A game alone, with its storage and its proofs. None of it needs a server.

mod aids;
mod choosing;
mod sessions;
mod verdict;

use journal::{Entry, Kind, OpenGame};
use leptos::prelude::*;
use puzzle::{Board, Dealt, Route, Run, Shuffle, coach::Advice};
use race::solo::Game;
use routes::Page;
use worker::{Errand, Question};

use self::choosing::{fresh, random_id};
pub use self::{
    aids::Aid,
    sessions::{Sessions, follow_ledger},
    verdict::{Verdict, why_practice},
};
use crate::{
    platform::{
        announcer::announce,
        clock, effect,
        events::{every, notify_after_paint},
        history, storage,
    },
    services::{
        errands::{Followed, follow},
        journal::{Outbox, games, pace, use_outbox},
        navigation::{Navigator, use_navigator},
        solver::{Solver, use_solver},
        updates::{Updates, use_updates},
    },
    text::t,
};

const TICK_MS: u32 = 100;

/// The game alone that is on show. It lives as long as the component that opened it.
#[derive(Clone, Copy)]
pub struct Solo {
    pub game: RwSignal<OpenGame>,
    /// A board from a link is in no session.
    pub sessions: Option<Sessions>,
    pub aid: RwSignal<Option<Aid>>,
    coach: Followed<Option<Advice>>,
    /// The route that "Show me" last found, and where it starts.
    shown_route: RwSignal<Option<(Board, Route)>>,
    /// The next board, which is dealt and proven while this game is played.
    next: RwSignal<Option<Question>>,
    /// It is notified again and again while the game's clock runs.
    tick: Trigger,
    /// It is notified at each move. Only the board follows it, and all else hears of the move a frame later.
    moved: Trigger,
    outbox: Outbox,
    solver: Solver,
    navigator: Navigator,
    updates: Updates,
}

/// The kind of board that follows a game. After one from a link, it is a quick shuffle.
pub fn next_kind(game: &Game) -> Kind {
    (game.board().size(), game.dealt().map_or(Shuffle::Quick, |dealt| dealt.shuffle))
}

/// The page on which a game in hand is played.
fn page_of(game: &OpenGame) -> Page {
    match (game.kind, game.dealt()) {
        (Some((size, shuffle)), _) => Page::Solo(size, shuffle),
        (None, Some(dealt)) => Page::Dealt(dealt),
        (None, None) => Page::Board(game.board()),
    }
}

impl Solo {
    /// Goes on with the game at this kind of board, or else deals one.
    pub fn dealt(kind: Kind) -> Self {
        let is_return = use_navigator().visit().is_return;
        let in_hand =
            choosing::left_here().or_else(|| choosing::of_kind(&games::all(), kind, is_return).cloned());
        Self::open(in_hand.unwrap_or_else(|| OpenGame::fresh(fresh(kind))))
    }

    /// Plays a board from a link.
    pub fn known(board: Board, dealt: Option<Dealt>) -> Self {
        let is_return = use_navigator().visit().is_return;
        let in_hand =
            choosing::left_here().or_else(|| choosing::of_board(&games::all(), board, is_return).cloned());
        Self::open(in_hand.unwrap_or_else(|| OpenGame::linked(random_id(), board, dealt)))
    }

    /// Goes on with this very game, under the address at which a reload will find it.
    pub fn resume(game: OpenGame) -> Self {
        use_navigator().rename(page_of(&game));
        Self::open(game)
    }

    fn open(game: OpenGame) -> Self {
        let kind = game.kind;
        games::tidy_for(&game, use_outbox());
        let (game, aid) = (RwSignal::new(game), RwSignal::new(None));
        let solo = Self {
            game,
            sessions: kind.map(Sessions::follow),
            aid,
            coach: follow(move || (aid.get()? == Aid::Hint).then(|| Errand::Advise(game.read().position()))),
            shown_route: RwSignal::new(None),
            next: RwSignal::new(None),
            tick: Trigger::new(),
            moved: Trigger::new(),
            outbox: use_outbox(),
            solver: use_solver(),
            navigator: use_navigator(),
            updates: use_updates(),
        };
        solo.edit(|game| game.notice_absence(clock::unix()));
        if kind.is_some() {
            solo.deal_ahead();
        }
        games::on_change_elsewhere(move || solo.follow_other_tab());
        let id = Memo::new(move |_| solo.game.read().id);
        effect(move || history::leave_note(&id.get().to_string()));
        effect(move || solo.consult_solver());
        solo.solver.cancel_on_cleanup();
        solo.note_finishes();
        solo.keep_showing();
        every(TICK_MS, move || solo.keep_time());
        solo
    }

    /// Moves the clock on, or pauses a game that has been left for an hour with its page open.
    fn keep_time(self) {
        if !self.game.read_untracked().is_running() {
            return;
        }
        let entry = self.game.write_untracked().notice_absence(clock::unix());
        if self.game.read_untracked().is_paused() {
            self.edit(|_| entry);
        }
        self.tick.notify();
    }

    /// Edits the game, keeps any entry that this gives, and saves.
    fn edit(self, edit: impl FnOnce(&mut OpenGame) -> Option<Entry>) {
        let id = self.game.read_untracked().id;
        self.edit_quietly(edit);
        self.game.notify();
        storage::flush();
        // The game that it was goes last, so that another tab which shows that one finds this.
        if self.game.read_untracked().id != id {
            games::remove(id);
        }
    }

    /// This is for moves, which nothing may hold up. It wakes nobody, and saves once the frame is painted.
    fn edit_quietly(self, edit: impl FnOnce(&mut OpenGame) -> Option<Entry>) {
        let mut game = self.game.write_untracked();
        self.outbox.put(edit(&mut game));
        game.shown_at = clock::unix();
        games::save_soon(&game);
    }

    /// Two tabs that show one game play it together, and both go on to the next.
    fn follow_other_tab(self) {
        let own = self.game.get_untracked();
        let is_its_sequel =
            |game: &OpenGame| game.kind == own.kind && (own.kind.is_some() || game.board() == own.board());
        let stored = games::load(own.id).or_else(|| games::all().into_iter().find(is_its_sequel));
        match stored {
            Some(stored) if stored != own => {
                if stored.id != own.id {
                    self.aid.set(None);
                }
                self.game.set(stored);
            }
            // The other tab has put it away, or deleted the player, so its next move must not bring it back.
            None if own.is_half_played() => self.navigator.redirect(page_of(&own)),
            _ => {}
        }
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
        let dealt = fresh(next_kind(&self.game.read_untracked()));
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
        self.edit(|game| game.learn(claim));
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
        self.edit_quietly(|game| {
            // An attempt belongs to the session in which it ends.
            if let Some(sessions) = self.sessions.filter(|_| game.practice().is_none() && !game.is_finished())
            {
                game.session = sessions.current.get_untracked();
            }
            game.slide(run, clock::unix())
        });
        self.moved.notify();
        notify_after_paint(self.game);
        self.game.read_untracked().moves() > before
    }

    pub fn toggle_pause(self) {
        self.aid.set(None);
        self.edit(|game| game.toggle_pause(clock::unix()));
    }

    pub fn restart(self) {
        self.aid.set(None);
        self.edit(|game| game.restart(random_id()));
    }

    /// Drops this game, and starts the next. Any other that is half-played at that kind of board stays in hand.
    pub fn deal_next(self) {
        let kind @ (size, shuffle) = next_kind(&self.game.read_untracked());
        let Some(dealt) = self.next.get_untracked().and_then(|next| next.dealt) else {
            let next = OpenGame::fresh(fresh(kind));
            games::save_soon(&next);
            return self.navigator.go(Page::Solve(next.id));
        };
        self.aid.set(None);
        self.edit(|game| std::mem::replace(game, OpenGame::fresh(dealt)).if_dropped());
        self.deal_ahead();
        self.navigator.rename(Page::Solo(size, shuffle));
        announce(&t!(solo_new_board));
        // The new board is stored, so until its first move a reload loses nothing.
        self.updates.set_idle(true);
    }
}
