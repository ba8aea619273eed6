//! What a seat plays, and when.

use fastrand::Rng;
use puzzle::{Board, Direction, Route, method};
use race::Millis;

/// The standard load moves three times a second.
pub const MOVE_MS: u32 = 333;
/// A hand starts up to this many moves late, which decides the places.
const MOST_LAG_MOVES: u32 = 4;
const MOST_AIMLESS_MOVES: usize = 60;

pub struct Hand {
    /// It is `None` for a hand that wanders until the race ends.
    route: Option<Route>,
    last: Option<Direction>,
    move_ms: u32,
    beat: Millis,
    /// The hand next moves this long after GO.
    pub due: Millis,
    rng: Rng,
}

impl Hand {
    /// Gives the best of a few human solves, which is about 100 moves at 4×4.
    pub fn route(board: Board) -> Route {
        let solve = |habit| method::steps(board, habit).iter().flat_map(|step| step.route.iter()).collect();
        (0..4).map(solve).min_by_key(Route::len).expect("there are four")
    }

    /// Gives a route that few others have: some aimless moves, and then a human solve from there.
    pub fn own_route(mut board: Board, rng: &mut Rng) -> Route {
        let tried = (0..rng.usize(..MOST_AIMLESS_MOVES)).map(|_| Direction::ALL[rng.usize(..4)]);
        let aimless: Vec<Direction> = tried.filter(|&way| board.slide(way).is_ok()).collect();
        aimless.into_iter().chain(method::route(board).iter()).collect()
    }

    pub fn new(route: Option<Route>, move_ms: u32, mut rng: Rng) -> Self {
        let beat = rng.u32(move_ms..move_ms * (1 + MOST_LAG_MOVES)).into();
        Self { route, last: None, move_ms, beat, due: beat, rng }
    }

    /// A wait after the first finish that leaves time for every hand with a route.
    pub fn wait_ms(move_ms: u32) -> u32 {
        1_000 + move_ms * (MOST_LAG_MOVES + 2)
    }

    pub fn next(&mut self, position: Board, moves: usize) -> Direction {
        self.beat += Millis::from(self.move_ms);
        self.due = self.beat + Millis::from(self.rng.u32(..self.move_ms));
        if let Some(route) = &self.route {
            return route.moves()[moves];
        }
        let is_onward = |&way: &Direction| {
            let mut next = position;
            Some(way.opposite()) != self.last && next.slide(way).is_ok() && !next.is_done()
        };
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_onward).collect();
        let way = self.rng.choice(ways).or(self.last.map(Direction::opposite));
        *self.last.insert(way.expect("a gap has two ways"))
    }
}
