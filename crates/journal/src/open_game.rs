//! A game alone that is still in hand.

use std::ops::Deref;

use puzzle::{Board, Claim, Dealt, Run};
use race::{Millis, solo::Game};
use serde::{Deserialize, Serialize};

use crate::{
    entry::Entry,
    summary::{Detail, EntryId, Kind, Mode, SessionId, Strike, Summary, attempt_id},
};

/// A [`Game`] with its id. A method that ends the game, or its counting, gives the entry that the caller must keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenGame {
    /// The id of its entry.
    pub id: EntryId,
    /// The session that it will be in.
    pub session: SessionId,
    /// When it was last on show. It is 0 for one that has only been inherited.
    pub shown_at: Millis,
    /// The kind of board that it was dealt as on this device. One from a link has none.
    pub kind: Option<Kind>,
    game: Game,
    /// The instant of the first move.
    began_at: Millis,
    /// It still counted at its first move.
    is_attempt: bool,
}

impl Deref for OpenGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl OpenGame {
    fn new(id: EntryId, kind: Option<Kind>, game: Game) -> Self {
        Self { id, session: 0, shown_at: 0, kind, game, began_at: 0, is_attempt: false }
    }

    /// A game on a board that the player has never seen, so that it counts.
    pub fn fresh(dealt: Dealt) -> Self {
        Self::new(attempt_id(dealt), Some((dealt.size, dealt.shuffle)), Game::fresh(dealt))
    }

    /// Practice on a board that came from a link or was pasted. Give it a random id.
    pub fn linked(id: EntryId, board: Board, dealt: Option<Dealt>) -> Self {
        Self::new(id, None, Game::known(board, dealt))
    }

    /// Goes on with a game of release 0.1.0. What was practice there was never counted, and is not now.
    pub fn inherited(game: Game, is_linked: bool, now: Millis) -> Self {
        let kind = game.dealt().filter(|_| !is_linked).map(|dealt| (dealt.size, dealt.shuffle));
        // An id that follows from the board lets a later state of the same game take this one's place.
        let tiles =
            game.board().tiles().iter().fold(0_u128, |sum, &tile| sum.wrapping_mul(37) ^ u128::from(tile));
        let counted = game.dealt().filter(|_| game.practice().is_none());
        let id = counted.map_or(EntryId::from_random(tiles), attempt_id);
        let attempt = game.if_dropped();
        let began_at = attempt.map_or(now, |attempt| attempt.at);
        Self { began_at, is_attempt: attempt.is_some(), ..Self::new(id, kind, game) }
    }

    /// Whether it has moves and is not finished, so that the player may want to come back to it.
    pub fn is_half_played(&self) -> bool {
        self.moves() > 0 && !self.is_finished()
    }

    /// The game as it stands, unless no move has been made.
    pub fn entry(&self) -> Option<Entry> {
        let mode = match (self.is_attempt, self.practice()) {
            (true, None) => Mode::Alone,
            (true, Some(_)) => Mode::Spoilt,
            (false, _) => Mode::Practice,
        };
        let summary = Summary {
            id: self.id,
            at: self.began_at,
            mode,
            size: self.board().size(),
            shuffle: self.dealt().map(|dealt| dealt.shuffle),
            time_ms: self.is_finished().then(|| self.log().last_time()),
            moves: self.moves() as u32,
            claim: None,
            placing: None,
            session: self.session,
            detail: Detail::Figures,
            strike: Strike::default(),
        };
        let entry = Entry::bare(summary, self.dealt().map(|dealt| dealt.seed));
        (self.moves() > 0).then(|| entry.with_play(self.board(), self.log(), self.claim().map(Claim::route)))
    }

    /// What must be kept if the game is put away now.
    pub fn if_dropped(&self) -> Option<Entry> {
        self.entry().filter(|_| !self.is_finished())
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) -> Option<Entry> {
        let standing = |game: &Game| (game.is_finished(), game.practice());
        let before = standing(&self.game);
        change(&mut self.game);
        if standing(&self.game) == before { None } else { self.entry() }
    }

    /// Slides a run. After an hour away the game is paused instead, as [`Self::notice_absence`] would have done.
    pub fn slide(&mut self, run: Run, now: Millis) -> Option<Entry> {
        if self.moves() == 0 {
            self.began_at = now;
            self.is_attempt = self.practice().is_none();
        }
        self.change(|game| {
            game.reopen(now);
            game.slide(run, now);
        })
    }

    /// Pauses a game at its last move, if that was an hour ago.
    pub fn notice_absence(&mut self, now: Millis) -> Option<Entry> {
        self.change(|game| {
            game.reopen(now);
        })
    }

    /// Stops the clock, or starts it again.
    pub fn toggle_pause(&mut self, now: Millis) -> Option<Entry> {
        self.change(|game| if game.is_paused() { game.resume(now) } else { game.pause(now) })
    }

    /// Call this when the player is shown a hint or a route.
    pub fn aid(&mut self, now: Millis) -> Option<Entry> {
        self.change(|game| {
            game.aid();
            game.resume(now);
        })
    }

    /// Takes the board's claim, which may come after the finish.
    pub fn learn(&mut self, claim: Claim) -> Option<Entry> {
        self.game.learn(claim);
        self.entry().filter(|_| self.is_finished())
    }

    /// Goes back to the start, as another game with a random `id`.
    pub fn restart(&mut self, id: EntryId) -> Option<Entry> {
        let dropped = self.if_dropped();
        if self.moves() > 0 {
            self.id = id;
            self.game.restart();
        }
        dropped
    }
}
