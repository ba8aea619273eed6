//! Every solve of one board, with all its positions.

use api::BestSolve;
use journal::Entry;
use leptos::prelude::*;
use puzzle::{Board, Route};
use race::{
    Figure, MoveLog, Token,
    record::{Claimed, Record, Seat},
    solo::Game,
};

use crate::{
    play::race::Session,
    services::player,
    text::{self, t},
};

/// A route that has no solve to keep pace with takes this long over each move.
const USUAL_MOVE_MS: u64 = 250;

/// One player's solve, traced through all its positions.
#[derive(Clone)]
pub struct Trace {
    pub name: String,
    /// The Fewest or Par route has none.
    pub token: Option<Signal<Token>>,
    /// Whether it is that of the player at this device.
    pub is_own: bool,
    pub route: Route,
    /// The time of each move.
    pub times: Vec<u32>,
    /// The board, then a position for each move.
    pub positions: Vec<Board>,
    pub is_unrated: bool,
}

impl Trace {
    /// It keeps only the moves that are legal and have a time.
    pub(super) fn new(name: String, board: Board, route: &Route, times: &[u32]) -> Self {
        let positions: Vec<Board> = board.along(route).take(times.len() + 1).collect();
        let moves = positions.len() - 1;
        Self {
            name,
            token: None,
            is_own: false,
            route: route.iter().take(moves).collect(),
            times: times[..moves].into(),
            positions,
            is_unrated: false,
        }
    }

    fn of_seat(mut seat: Seat, board: Board, session: Session) -> Self {
        // A finish shows at the time that placed it, any charge included.
        if let (Some(last), Some(finish)) = (seat.times.last_mut(), seat.finish) {
            *last = finish.time_ms;
        }
        let is_unrated = seat.finish.is_some_and(|finish| finish.unrated);
        let member = seat.seat;
        let is_own = member == session.you.get_untracked();
        let name = if is_own { t!(you) } else { text::names::shown(&seat.name, seat.person) };
        let token = Some(Signal::derive(move || session.token_of(member)));
        Self { token, is_own, is_unrated, ..Self::new(name, board, &seat.route, &seat.times) }
    }

    /// The value by which a sentence about this solve chooses between "you" and a name.
    pub fn who(&self) -> &'static str {
        if self.is_own { "you" } else { "other" }
    }

    /// When the position after so many moves came about.
    pub fn time_after(&self, moves: usize) -> u32 {
        moves.checked_sub(1).map_or(0, |last| self.times[last])
    }

    /// The time of the last move.
    pub fn end(&self) -> u32 {
        self.time_after(self.times.len())
    }
}

/// What a replay and a review are made from.
#[derive(Clone)]
pub struct Story {
    pub board: Board,
    pub claim: Option<Claimed>,
    /// The best is first.
    pub solves: Vec<Trace>,
    /// The index of the player's own solve, or else 0.
    pub own: usize,
    /// A crowd's story has only some of its solves.
    pub is_excerpt: bool,
}

impl Story {
    pub fn of_race(record: Record, session: Session) -> Self {
        let you = session.you.get_untracked();
        Self {
            board: record.board,
            claim: Some(record.claim),
            own: record.seats.iter().position(|seat| seat.seat == you).unwrap_or(0),
            is_excerpt: record.seats.len() < untrack(|| session.seat_count()),
            solves: record
                .seats
                .into_iter()
                .map(|seat| Trace::of_seat(seat, record.board, session))
                .collect(),
        }
    }

    fn of_own(board: Board, log: &MoveLog, claim: Option<Claimed>) -> Self {
        let solve = Trace::new(t!(you), board, log.route(), log.times());
        let name = player::NAME.load().map_or_else(|| t!(you), String::from);
        let token = player::TOKEN.load().unwrap_or_else(|| Token::of_name(&name));
        let solve = Trace { token: Some(token.into()), is_own: true, ..solve };
        Self { board, claim, solves: vec![solve], own: 0, is_excerpt: false }
    }

    pub fn of_game(game: &Game) -> Self {
        Self::of_own(game.board(), game.log(), game.claim().map(Claimed::from))
    }

    /// An entry has a story only if it has its moves.
    pub fn of_entry(entry: &Entry) -> Option<Self> {
        Some(Self::of_own(entry.board()?, &entry.log()?, entry.claimed()))
    }

    /// The solve behind a best time, as a story of one.
    pub fn of_best(best: BestSolve) -> Self {
        let token = best.token.unwrap_or_else(|| Token::of_name(&best.name));
        let solve =
            Trace::new(text::names::of_person(&best.name), best.board, best.log.route(), best.log.times());
        let solve = Trace { token: Some(token.into()), ..solve };
        Self { board: best.board, claim: Some(best.claim), solves: vec![solve], own: 0, is_excerpt: false }
    }

    /// The position in which the player's own solve stopped.
    pub fn own_end(&self) -> Board {
        let own = self.solves.iter().find(|solve| solve.is_own);
        own.and_then(|solve| solve.positions.last().copied()).unwrap_or(self.board)
    }

    /// The time of the last move of all.
    pub fn end(&self) -> u32 {
        self.solves.iter().map(Trace::end).max().unwrap_or(0)
    }

    /// The Fewest or Par route as a solve. It has no times of its own, so it goes at the first solve's pace.
    pub fn claimed_solve(&self) -> Option<Trace> {
        let Claimed { kind, moves, ref route } = *self.claim.as_ref()?;
        let first = self.solves.first()?;
        let start = u64::from(first.times.first().copied().unwrap_or(0));
        let span = match u64::from(first.end()) - start {
            0 => USUAL_MOVE_MS * moves as u64,
            span => span,
        };
        let steps = first.times.len().max(moves).max(2) as u64 - 1;
        let times: Vec<u32> = (0..moves as u64).map(|nth| (start + span * nth / steps) as u32).collect();
        Some(Trace::new(text::figure(Figure { kind, moves }), self.board, route, &times))
    }
}

#[test]
fn the_claimed_route_keeps_the_pace_of_the_first_solve() {
    let board: Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    let solve = Trace::new("Ada".into(), board, &"DUL2".parse().unwrap(), &[1_000, 1_100, 1_500, 4_000]);
    let claim = Claimed { kind: race::record::Kind::Fewest, moves: 2, route: "L2".parse().unwrap() };
    let claimed = Story { board, claim: Some(claim), solves: vec![solve], own: 0, is_excerpt: false }
        .claimed_solve()
        .unwrap();
    assert_eq!((&*claimed.name, &claimed.times[..]), ("Fewest 2", &[1_000, 2_000][..]));
}
