//! The method's next purpose within a step.
//!
//! Each aim's route is a shortest one, so each move along it leaves that aim nearer, or gives way to a later aim.
//! That is why hints always end at done, though each is worked out from the position alone.

use serde::{Deserialize, Serialize};

use super::{
    Part,
    distances::Distances,
    step::{Pair, Step, home},
};
use crate::{Board, Route, Run};

/// A pair that is this near to home needs no lining up.
const NEAR_MOVES: usize = 4;

/// What some moves are for. They leave the earlier steps alone. The tiles are those of the [step in
/// hand](Step::in_hand), and the first and the second those of its [`Pair`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// One tile goes home.
    Home,
    /// The first is parked in the corner.
    Park,
    /// The same, but every quickest way to the corner would shut the second in, so it goes a longer one.
    Steer,
    /// The first is parked and the second is shut in. The first leaves the corner, and is parked again.
    Free,
    /// The first stays in the corner, and the second lines up behind it.
    Follow,
    /// The gap goes round the two to the first's home. The first slides in, and then the second.
    Turn,
    /// The two are a few moves from home, and go straight there.
    Near,
    /// The last three tiles go round until they are home.
    Round,
}

/// A hint with its reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// The position that it is for.
    pub board: Board,
    /// What to work on.
    pub aim: Aim,
    /// The moves that achieve it. There is at least one.
    pub route: Route,
    /// The method's next moves, for as long as they go one way.
    pub tap: Route,
}

impl Advice {
    /// The step that it is in.
    ///
    /// # Panics
    /// If its board is done, for which the coach has no advice.
    pub fn step(&self) -> Step {
        Step::in_hand(self.board).expect("a done board gets no advice")
    }

    /// The run that the next tap slides.
    pub fn run(&self) -> Option<Run> {
        self.tap.runs().next()
    }

    /// Each tile that the route is about, with the square that it ends on.
    pub fn errands(&self) -> Vec<(u8, usize)> {
        match (self.aim, self.step().pair()) {
            (Aim::Park | Aim::Steer | Aim::Free, Some(pair)) => vec![(pair.first, pair.corner)],
            (Aim::Follow, Some(pair)) => vec![(pair.second, pair.behind)],
            _ => self.step().tiles().into_iter().map(|tile| (tile, home(tile))).collect(),
        }
    }
}

/// The searches of one step.
pub(super) struct Ways {
    step: Step,
    pub home: Distances,
    pair: Option<PairWays>,
}

struct PairWays {
    pair: Pair,
    /// To the first in the corner, whatever becomes of the second.
    park: Distances,
    /// To the first in the corner, with the second not shut in.
    park_clear: Distances,
    follow: Distances,
    /// To the gap on the first's home, with the two lined up.
    open: Distances,
}

impl Ways {
    pub fn new(step: Step) -> Self {
        let part = Part::Step(step);
        let home = Distances::to_homes(part.size(), part.earlier(), &step.tiles());
        Self { step, home, pair: step.pair().map(|pair| PairWays::new(part, pair)) }
    }

    /// The aim and its route, for a position that has this step in hand.
    pub fn plan(&self, board: Board) -> (Aim, Route) {
        let home = self.home.route(board).expect("every step can be done");
        match &self.pair {
            Some(ways) => ways.plan(board, home, &self.home),
            None if self.step.stage().is_last() => (Aim::Round, home),
            None => (Aim::Home, home),
        }
    }
}

impl PairWays {
    fn new(part: Part, pair: Pair) -> Self {
        let Pair { first, second, corner, behind } = pair;
        let (size, earlier) = (part.size(), part.earlier());
        let parked = earlier | 1 << corner;
        let follow = Distances::to_squares(size, parked, &[second], &[behind]);
        let clear = (0..size.squares())
            .flat_map(|gap| (0..size.squares()).map(move |square| (gap, square)))
            .filter(|&(gap, square)| follow.can_reach_from(&[gap, square]))
            .map(|(gap, square)| vec![gap, corner, square]);
        Self {
            pair,
            park: Distances::to_squares(size, earlier, &[first], &[corner]),
            park_clear: Distances::new(size, earlier, &[first, second], clear),
            open: Distances::new(size, parked | 1 << behind, &[], [vec![home(first)]].into_iter()),
            follow,
        }
    }

    fn plan(&self, board: Board, straight_home: Route, home: &Distances) -> (Aim, Route) {
        let Pair { first, second, corner, behind } = self.pair;
        let is_parked = board.tiles()[corner] == first;
        if is_parked && board.tiles()[behind] == second {
            let open = self.open.route(board).expect("the gap can go round the two");
            let turn = board.after(&open).ok().and_then(|opened| home.route(opened)).expect("they turn in");
            return (Aim::Turn, open.iter().chain(turn.iter()).collect());
        }
        if straight_home.len() <= NEAR_MOVES {
            return (Aim::Near, straight_home);
        }
        if is_parked && let Some(follow) = self.follow.route(board) {
            return (Aim::Follow, follow);
        }
        let park = self.park_clear.route(board).expect("a tile can be parked from anywhere");
        let aim = if is_parked {
            Aim::Free
        } else if self.park.route(board).is_some_and(|quickest| quickest.len() < park.len()) {
            Aim::Steer
        } else {
            Aim::Park
        };
        (aim, park)
    }
}
