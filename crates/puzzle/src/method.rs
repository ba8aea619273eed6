//! Solves as people are taught to: rows downward with the last two tiles as a pair, then the last
//! two rows by columns. Its routes are long, but it always has one, at once.
//!
//! ```
//! use puzzle::{Board, method::{self, Aim}};
//!
//! let board: Board = "1 0 2/4 5 3/7 8 6".parse().unwrap();
//! assert_eq!(method::steps(board, 0)[0].aim, Aim::Turn(2, 3));
//! assert!(board.after(&method::route(board)).unwrap().is_done());
//! ```

use std::collections::VecDeque;

use crate::{Board, Direction, Route};

/// A pair that is this near to home needs no parking.
const TURN_MOVES: usize = 4;

/// What a step is for. It names tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// This tile goes to its own square.
    Home(u8),
    /// The first of a pair goes to the second's home.
    Park(u8, u8),
    /// The second lines up behind it.
    Follow(u8, u8),
    /// The pair turns into its two homes together.
    Turn(u8, u8),
    /// The second is shut in, so the two go the long way round.
    Untangle(u8, u8),
    /// The last three tiles go round until they are home.
    Round,
}

/// A stretch of the method's route that has one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What these moves achieve.
    pub aim: Aim,
    /// The moves, from where the step before ended. There is at least one.
    pub route: Route,
}

/// The method's whole route from `board` to done. It is the same every time.
pub fn route(board: Board) -> Route {
    steps(board, 0).iter().flat_map(|step| step.route.iter()).collect()
}

/// The method's route, cut into steps. `habit` picks among ways that are equally short, so that two pacers
/// differ.
pub fn steps(board: Board, habit: usize) -> Vec<Step> {
    let side = board.size().side();
    let mut order = Direction::ALL;
    order.rotate_left(habit % Direction::ALL.len());
    let mut solving = Solving { board, order, settled: 0, steps: Vec::new() };

    for row in (0..side - 2).map(|row| row * side) {
        for home in row..row + side - 2 {
            solving.settle(Aim::Home(tile(home)), &[home]);
        }
        solving.pair(row + side - 2, row + side - 1, row + 2 * side - 1);
    }
    let upper = (side - 2) * side;
    for home in upper..upper + side - 2 {
        solving.pair(home + side, home, home + 1);
    }
    solving.settle(Aim::Round, &[upper + side - 2, upper + side - 1]);
    solving.settle(Aim::Round, &[side * side - 2]);
    solving.steps
}

fn tile(home: usize) -> u8 {
    home as u8 + 1
}

/// A solve by the method, as far as it has come.
struct Solving {
    board: Board,
    order: [Direction; 4],
    /// The squares to leave alone, a bit each.
    settled: u64,
    steps: Vec<Step>,
}

impl Solving {
    fn play(&mut self, aim: Aim, route: Route) {
        self.board = self.board.after(&route).expect("the search makes only legal moves");
        if let Some(last) = self.steps.last_mut()
            && last.aim == aim
        {
            for direction in route.iter() {
                last.route.push(direction);
            }
        } else if !route.is_empty() {
            self.steps.push(Step { aim, route });
        }
    }

    fn settle(&mut self, aim: Aim, homes: &[usize]) {
        let places: Vec<_> = homes.iter().map(|&home| (tile(home), home)).collect();
        self.play(aim, self.bring(&places, self.settled, usize::MAX).expect("every stage can be done"));
        for home in homes {
            self.settled |= 1 << home;
        }
    }

    fn pair(&mut self, first: usize, second: usize, behind: usize) {
        let (a, b) = (tile(first), tile(second));
        let mut aim = Aim::Turn(a, b);
        if self.bring(&[(a, first), (b, second)], self.settled, TURN_MOVES).is_none() {
            let park =
                self.bring(&[(a, second)], self.settled, usize::MAX).expect("one tile can go anywhere");
            self.play(Aim::Park(a, b), park);
            match self.bring(&[(b, behind)], self.settled | 1 << second, usize::MAX) {
                Some(follow) => self.play(Aim::Follow(a, b), follow),
                None => aim = Aim::Untangle(a, b),
            }
        }
        self.settle(aim, &[first, second]);
    }

    /// The shortest way to put one or two tiles on their squares, if one has at most `most` moves.
    fn bring(&self, places: &[(u8, usize)], settled: u64, most: usize) -> Option<Route> {
        let squares = self.board.size().squares();
        let square_of = |board: &Board, tile| board.square_of(tile).expect("a tile of the board");
        let state = |board: &Board| {
            places.iter().fold(board.gap(), |state, &(tile, _)| state * squares + square_of(board, tile))
        };
        let mut reached_by = vec![None; squares.pow(places.len() as u32 + 1)];
        let mut queue = VecDeque::from([(self.board, 0)]);
        let mut board = loop {
            let (board, moves) = queue.pop_front().filter(|&(_, moves)| moves <= most)?;
            if places.iter().all(|&(tile, square)| board.tiles()[square] == tile) {
                break board;
            }
            for direction in self.order {
                let mut next = board;
                if next.slide(direction).is_ok() && settled >> next.gap() & 1 == 0 {
                    let reached = &mut reached_by[state(&next)];
                    if reached.is_none() {
                        *reached = Some(direction);
                        queue.push_back((next, moves + 1));
                    }
                }
            }
        };

        let mut back = Route::default();
        while state(&board) != state(&self.board) {
            let undo = reached_by[state(&board)].expect("it was reached").opposite();
            board.slide(undo).expect("a move can be undone");
            back.push(undo);
        }
        Some(back.reversed())
    }
}
