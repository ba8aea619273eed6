//! Hint and Show me.

use leptos::prelude::*;
use puzzle::{Board, Claim, Direction, Route, coach::Advice};
use worker::Question;

use super::Solo;
use crate::platform::{clock, events::every};

const SHOWN_MOVE_MS: u32 = 280;
/// A route that has been shown rests on done for as long as this many moves take.
const REST: usize = 6;

/// The help that the player has asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    /// The method's next move is pointed out, with its reason.
    Hint,
    /// A route plays `from` a position, and has `made` so many moves. The player's own board waits.
    Showing { from: Board, made: usize },
}

/// What is left of a route from `start`, if `position` lies on it.
fn rest_of(route: &Route, start: Board, position: Board) -> Option<Route> {
    let made = start.along(route).take(route.len()).position(|passed| passed == position)?;
    Some(route.iter().skip(made).collect())
}

impl Solo {
    /// Gives the question to ask, if the aid needs a route that is not known yet.
    pub(super) fn learn_aid_route(self) -> Option<Question> {
        let Aid::Showing { from: board, .. } = self.aid.get()? else { return None };
        if board == self.game.read().board() || self.route_from(board).is_some() {
            return None;
        }
        let Some(claim) = self.solver.claim(board) else { return Some(Question { board, dealt: None }) };
        self.shown_route.set(Some((board, claim.route().clone())));
        None
    }

    /// The rest of the board's own route, or of the one last shown, if `position` lies on it.
    fn route_from(self, position: Board) -> Option<Route> {
        let game = self.game.read();
        let own = game.par_beaten_by().or(game.claim().map(Claim::route));
        own.and_then(|route| rest_of(route, game.board(), position)).or_else(|| {
            let (start, route) = self.shown_route.get()?;
            rest_of(&route, start, position)
        })
    }

    /// Follows the move to point out.
    pub fn hint(self) -> Option<Direction> {
        self.advice()?.tap.iter().next()
    }

    /// Follows the hint that has been asked for, once it has come.
    pub fn advice(self) -> Option<Advice> {
        self.coach.get()?.filter(|_| self.aid.get() == Some(Aid::Hint))
    }

    /// Follows whether the coach could not give it.
    pub fn has_hint_failed(self) -> bool {
        self.aid.get() == Some(Aid::Hint) && self.coach.has_failed()
    }

    /// Follows whether a route is being shown, or is being looked for to show.
    pub fn is_showing(self) -> bool {
        matches!(self.aid.get(), Some(Aid::Showing { .. }))
    }

    /// Follows how many moves of the shown route have been made, and how many it has.
    pub fn shown_moves(self) -> Option<(usize, usize)> {
        let Aid::Showing { from, made } = self.aid.get()? else { return None };
        let moves = self.route_from(from)?.len();
        Some((made.min(moves), moves))
    }

    /// Follows what is on the board: the player's position, or the shown route's.
    pub fn on_board(self) -> Board {
        self.moved.track();
        if let Some(Aid::Showing { from, made }) = self.aid.get()
            && let Some(route) = self.route_from(from)
        {
            return from.along(&route).take(made + 1).last().unwrap_or(from);
        }
        self.game.read().position()
    }

    /// Plays any shown route a move at a time, and then gives the player's own board back.
    pub(super) fn keep_showing(self) {
        every(SHOWN_MOVE_MS, move || {
            if let Some(Aid::Showing { from, made }) = self.aid.get_untracked()
                && let Some(route) = untrack(|| self.route_from(from))
            {
                self.aid.set((made < route.len() + REST).then_some(Aid::Showing { from, made: made + 1 }));
            }
        });
    }

    fn start_aid(self, aid: Aid) {
        self.updates.set_idle(false);
        self.edit(|game| game.aid(clock::unix()));
        self.aid.set(Some(aid));
    }

    pub fn ask_hint(self) {
        if untrack(|| self.has_hint_failed()) {
            self.coach.retry();
        }
        self.start_aid(Aid::Hint);
    }

    /// Plays a route from here, or from the start once the game is over. Or else it stops one.
    pub fn toggle_showing(self) {
        if untrack(|| self.is_showing()) {
            return self.aid.set(None);
        }
        let from =
            self.game.with_untracked(|game| if game.is_finished() { game.board() } else { game.position() });
        self.start_aid(Aid::Showing { from, made: 0 });
    }
}

#[test]
fn a_route_is_taken_up_from_any_position_on_it_and_from_no_other() {
    let start: Board = "1 2 3/0 4 6/7 5 8".parse().unwrap();
    let route: Route = "LUL".parse().unwrap();
    let rest =
        |position: &str| rest_of(&route, start, position.parse().unwrap()).map(|rest| rest.to_string());
    assert_eq!(rest("1 2 3/0 4 6/7 5 8").as_deref(), Some("LUL"));
    assert_eq!(rest("1 2 3/4 5 6/7 0 8").as_deref(), Some("L"));
    assert_eq!(rest("1 2 3/4 5 6/7 8 0"), None);
    assert_eq!(rest("0 2 3/1 4 6/7 5 8"), None);
}
