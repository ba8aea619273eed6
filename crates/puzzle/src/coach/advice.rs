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
    /// Every quickest way to park the first would shut the second in, so the second is taken [away](Pair::away).
    Clear,
    /// The first is parked and the second is shut in. The first makes way, and the second is taken away.
    Free,
    /// The first stays in the corner, and the second lines up behind it.
    Follow,
    /// The gap goes round the two to the first's home. The first slides in, and then the second.
    Turn,
    /// The two are a few moves from home, by a way that does not line them up.
    Near,
    /// One move puts the pair home.
    Close,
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
    /// The method's moves from here to the end of the step.
    pub rest_of_step: Route,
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
    pub fn destinations(&self) -> Vec<(u8, usize)> {
        match (self.aim, self.step().pair()) {
            (Aim::Park, Some(pair)) => vec![(pair.first, pair.corner)],
            (Aim::Clear | Aim::Free, Some(pair)) => vec![(pair.second, pair.away())],
            (Aim::Follow, Some(pair)) => vec![(pair.second, pair.behind)],
            _ => self.step().tiles().into_iter().map(|tile| (tile, home(tile))).collect(),
        }
    }
}

/// The searches of one step.
pub(super) struct Ways {
    step: Step,
    home: Distances,
    pair: Option<PairWays>,
}

struct PairWays {
    pair: Pair,
    parking: Parking,
    /// To the second away, with the first safe to park.
    clear: Distances,
    follow: Distances,
    /// To the gap on the first's home, with the two lined up.
    open: Distances,
}

/// Two ways to park the first tile of a pair.
struct Parking {
    /// This one takes no care of the second.
    quickest: Distances,
    /// This one does not shut the second in.
    careful: Distances,
}

impl Parking {
    /// Whether care costs no move, with the gap and the two tiles on these squares. Along a careful route it stays so.
    fn is_safe(&self, [gap, first, second]: [usize; 3]) -> bool {
        let careful = self.careful.moves_at(&[gap, first, second]);
        careful.is_some() && careful == self.quickest.moves_at(&[gap, first])
    }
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
        let two_squares = || (0..size.squares()).flat_map(|a| (0..size.squares()).map(move |b| (a, b)));
        let not_shut_in = two_squares()
            .filter(|&(gap, square)| follow.moves_at(&[gap, square]).is_some())
            .map(|(gap, square)| vec![gap, corner, square]);
        let parking = Parking {
            quickest: Distances::to_squares(size, earlier, &[first], &[corner]),
            careful: Distances::new(size, earlier, &[first, second], not_shut_in),
        };
        let cleared = two_squares()
            .map(|(gap, square)| [gap, square, pair.away()])
            .filter(|&squares| parking.is_safe(squares));
        let clear = Distances::new(size, earlier, &[first, second], cleared.map(Vec::from));
        let open = Distances::new(size, parked | 1 << behind, &[], [vec![home(first)]].into_iter());
        Self { pair, parking, clear, follow, open }
    }

    fn plan(&self, board: Board, straight_home: Route, home: &Distances) -> (Aim, Route) {
        let Pair { first, second, corner, behind } = self.pair;
        let is_lined_up = |board: Board| board.tiles()[corner] == first && board.tiles()[behind] == second;
        if is_lined_up(board) {
            let open = self.open.route(board).expect("the gap can go round the two");
            let turn = board.after(&open).ok().and_then(|opened| home.route(opened)).expect("they turn in");
            return (Aim::Turn, open.iter().chain(turn.iter()).collect());
        }
        if straight_home.len() <= NEAR_MOVES && !board.along(&straight_home).any(is_lined_up) {
            return (if straight_home.len() == 1 { Aim::Close } else { Aim::Near }, straight_home);
        }
        let squares =
            [0, first, second].map(|tile| board.square_of(tile).expect("it is a tile of the board"));
        let (aim, way) = match (board.tiles()[corner] == first, self.parking.is_safe(squares)) {
            (true, true) => (Aim::Follow, &self.follow),
            (true, false) => (Aim::Free, &self.clear),
            (false, true) => (Aim::Park, &self.parking.careful),
            (false, false) => (Aim::Clear, &self.clear),
        };
        (aim, way.route(board).expect("each of these can be done from wherever it is chosen"))
    }
}
