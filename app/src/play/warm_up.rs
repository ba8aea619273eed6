//! Small boards that teach the move and the goal by doing. Nothing about them is timed or kept.

use puzzle::{Board, Dealt, Direction, Route, Run, Seed, Shuffle, Size};

/// The solutions of the first boards: two single moves, then whole runs, then one with no hints.
const FIRST_SOLUTIONS: [&str; 3] = ["UL", "U2L2", "LDRULUL"];
const HINTED_BOARDS: usize = 2;
/// A player who has gone further astray than this is exploring, and the way back would only lead them round.
const MOST_HINTED_MOVES: usize = 12;

/// What there is to say under the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    /// Nothing has been moved yet, and this tile is the one to try.
    Try(u8),
    /// This tile is next.
    Tap(u8),
    /// This tile is next, and takes another with it.
    TapRun(u8),
    /// The player is on their own.
    Order,
    Done,
}

/// One board after another, each a little harder until they are shuffled ones.
#[derive(Clone)]
pub struct WarmUp {
    pub position: Board,
    /// How many boards came before this one.
    nth: usize,
    /// The moves that finish the board, last first. It is empty when there are no hints.
    way_back: Vec<Direction>,
    has_moved: bool,
}

impl WarmUp {
    /// The first board. Somebody who has played before needs no teaching, and gets a shuffled one.
    pub fn new(is_newcomer: bool, seed: Seed) -> Self {
        Self::nth(if is_newcomer { 0 } else { FIRST_SOLUTIONS.len() }, seed)
    }

    /// The board after this one.
    pub fn next(&self, seed: Seed) -> Self {
        Self::nth(self.nth + 1, seed)
    }

    fn nth(nth: usize, seed: Seed) -> Self {
        let Some(solution) = FIRST_SOLUTIONS.get(nth) else {
            let position = Dealt { seed, size: Size::THREE, shuffle: Shuffle::Quick }.board();
            return Self { position, nth, way_back: Vec::new(), has_moved: false };
        };
        let solution: Route = solution.parse().expect("the app's own routes can be read");
        let position = Board::done(Size::THREE).after(&solution.reversed()).expect("they stay on the board");
        let way_back = if nth < HINTED_BOARDS { solution.iter().rev().collect() } else { Vec::new() };
        Self { position, nth, way_back, has_moved: false }
    }

    /// Plays a run, unless the board is done, and says whether it did.
    pub fn slide(&mut self, run: Run) -> bool {
        if self.position.is_done() {
            return false;
        }
        for _ in 0..run.tiles {
            if self.position.is_done() || self.position.slide(run.direction).is_err() {
                break;
            }
            self.follow(run.direction);
        }
        self.has_moved = true;
        true
    }

    fn follow(&mut self, direction: Direction) {
        if self.position.is_done() || self.way_back.len() >= MOST_HINTED_MOVES {
            self.way_back.clear();
        } else if self.way_back.last() == Some(&direction) {
            self.way_back.pop();
        } else if !self.way_back.is_empty() {
            self.way_back.push(direction.opposite());
        }
    }

    /// The tap to point out, on a board that has hints.
    pub fn hint(&self) -> Option<Run> {
        let &direction = self.way_back.last()?;
        Some(Run {
            direction,
            tiles: self.way_back.iter().rev().take_while(|&&next| next == direction).count(),
        })
    }

    pub fn prompt(&self) -> Prompt {
        if self.position.is_done() {
            return Prompt::Done;
        }
        let hinted = self.hint().and_then(|run| Some((run, self.position.square_for(run)?)));
        let Some((run, square)) = hinted else { return Prompt::Order };
        let tile = self.position.tiles()[square];
        if run.tiles > 1 {
            Prompt::TapRun(tile)
        } else if self.has_moved {
            Prompt::Tap(tile)
        } else {
            Prompt::Try(tile)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEED: Seed = Seed(7);

    /// Follows the hints for as long as there are any, and gives all that was said.
    fn obey(warm_up: &mut WarmUp) -> Vec<Prompt> {
        let mut said = vec![warm_up.prompt()];
        while let Some(run) = warm_up.hint() {
            assert!(warm_up.slide(run));
            said.push(warm_up.prompt());
        }
        said
    }

    #[test]
    fn a_newcomer_learns_a_move_and_then_a_run_and_then_goes_on_alone() {
        let mut first = WarmUp::new(true, SEED);
        assert_eq!(obey(&mut first), [Prompt::Try(5), Prompt::Tap(8), Prompt::Done]);
        assert!(!first.slide(Direction::Down.into()));
        let mut second = first.next(SEED);
        assert_eq!(obey(&mut second), [Prompt::TapRun(4), Prompt::TapRun(8), Prompt::Done]);
        let mut third = second.next(SEED);
        assert_eq!(obey(&mut third), [Prompt::Order]);
        assert_eq!(third.next(SEED).position, WarmUp::new(false, SEED).position);
    }

    #[test]
    fn the_hints_lead_home_after_any_two_slips() {
        for slips in Direction::ALL.into_iter().flat_map(|first| Direction::ALL.map(|second| [first, second]))
        {
            let mut warm_up = WarmUp::new(true, SEED);
            for slip in slips {
                warm_up.slide(slip.into());
            }
            assert_eq!(obey(&mut warm_up).last(), Some(&Prompt::Done), "{slips:?}");
        }
    }

    #[test]
    fn the_hints_stop_for_a_player_who_wanders_far() {
        let mut warm_up = WarmUp::new(true, SEED);
        for direction in "DRUL".repeat(3).parse::<Route>().unwrap().iter() {
            warm_up.slide(direction.into());
        }
        assert_eq!(warm_up.prompt(), Prompt::Order);
    }
}
