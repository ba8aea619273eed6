//! Turns fingers and the mouse into runs. They act on the true position, wherever the gliding tiles are drawn.
//!
//! A press is one of three things, decided as it lands: a tap on a tile in line with the gap, a drag
//! of the gap, or a swipe. So none can count twice. A tap leaves the gap under the finger, which may
//! then drag it on along the line, but never back over the tiles that it has just moved.

use puzzle::{Board, Direction, Run};

/// How far a swipe goes before it counts, in squares.
const SWIPE: f64 = 0.25;
/// How far into a square a drag must come, so that a finger on a border does not rattle a tile.
const INSET: f64 = 0.1;

/// Across and down from the board's corner, in squares.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// A thumb on the tray's rim means the square beside it.
    fn square(self, board: &Board) -> usize {
        let side = board.size().side();
        (self.y as usize).min(side - 1) * side + (self.x as usize).min(side - 1)
    }

    fn is_well_inside(self) -> bool {
        [self.x, self.y].iter().all(|along| (INSET..1.0 - INSET).contains(&along.fract().abs()))
    }

    /// The way from here to there, once that is far enough to be a swipe.
    fn swipe_to(self, to: Self) -> Option<Direction> {
        let across = to.x - self.x;
        let down = to.y - self.y;
        if across.abs().max(down.abs()) < SWIPE {
            None
        } else if across.abs() > down.abs() {
            Some(if across > 0.0 { Direction::Right } else { Direction::Left })
        } else {
            Some(if down > 0.0 { Direction::Down } else { Direction::Up })
        }
    }
}

#[derive(Clone, Copy)]
enum Gesture {
    /// The gap follows the finger: anywhere, or `only` so that tiles go the one way.
    Drag { only: Option<Direction> },
    /// Nothing has moved yet. On a board that is set to swipe first, it `taps` if it lifts as it is.
    Swipe { from: Point, taps: bool },
}

/// What each pointer is doing. Every method takes one event, and gives the run that it makes.
#[derive(Default)]
pub struct Gestures {
    /// Each has its pointer's id. One that has had its effect is no longer here.
    down: Vec<(i32, Gesture)>,
    hovered: Option<usize>,
}

impl Gestures {
    fn take(&mut self, id: i32) -> Option<Gesture> {
        let index = self.down.iter().position(|&(held, _)| held == id)?;
        Some(self.down.swap_remove(index).1)
    }

    pub fn press(&mut self, id: i32, at: Point, board: &Board, swipe_first: bool) -> Option<Run> {
        // Another thumb takes the gap from under any that was dragging it.
        self.down.retain(|&(held, gesture)| held != id && !matches!(gesture, Gesture::Drag { .. }));
        let square = at.square(board);
        let tapped = board.tap(square);
        if square != board.gap() && (swipe_first || tapped.is_none()) {
            self.down.push((id, Gesture::Swipe { from: at, taps: swipe_first }));
            return None;
        }
        self.down.push((id, Gesture::Drag { only: tapped.map(|run| run.direction) }));
        tapped
    }

    pub fn drag(&mut self, id: i32, at: Point, board: &Board) -> Option<Run> {
        let &(_, gesture) = self.down.iter().find(|&&(held, _)| held == id)?;
        match gesture {
            Gesture::Drag { only } => {
                let run = board.tap(at.square(board))?;
                (at.is_well_inside() && only.is_none_or(|way| way == run.direction)).then_some(run)
            }
            Gesture::Swipe { from, .. } => {
                let direction = from.swipe_to(at)?;
                self.take(id);
                // A tile that is pushed along the gap's line takes its whole run with it.
                let pushed = board.tap(from.square(board)).filter(|run| run.direction == direction);
                pushed.or(board.arrow(direction.opposite()))
            }
        }
    }

    pub fn lift(&mut self, id: i32, board: &Board) -> Option<Run> {
        match self.take(id)? {
            Gesture::Swipe { from, taps: true } => board.tap(from.square(board)),
            Gesture::Swipe { taps: false, .. } | Gesture::Drag { .. } => None,
        }
    }

    pub fn cancel(&mut self, id: i32) {
        self.take(id);
    }

    /// Only entering a square counts, so a resting mouse does not undo what the keys do.
    pub fn hover(&mut self, at: Point, board: &Board) -> Option<Run> {
        let square = at.square(board);
        let is_new = self.hovered.replace(square) != Some(square);
        board.tap(square).filter(|_| is_new)
    }
}

#[cfg(test)]
mod tests {
    use puzzle::Direction::{Down, Left, Right};

    use super::*;

    /// Its gap is in the bottom left corner.
    fn board() -> Board {
        "1 2 3/4 5 6/0 7 8".parse().unwrap()
    }

    fn at(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    #[test]
    fn a_tap_acts_as_it_lands_and_cannot_be_dragged_back() {
        let mut gestures = Gestures::default();
        assert_eq!(gestures.press(1, at(2.5, 2.5), &board(), false), Some(Run { direction: Left, tiles: 2 }));
        let after = Board::done(puzzle::Size::THREE);
        assert_eq!(gestures.drag(1, at(1.5, 2.5), &after), None);
        assert_eq!(gestures.lift(1, &after), None);
    }

    #[test]
    fn a_swipe_counts_once_it_has_gone_far_enough_and_only_once() {
        let mut gestures = Gestures::default();
        assert_eq!(gestures.press(1, at(1.5, 0.5), &board(), false), None);
        assert_eq!(gestures.drag(1, at(1.5, 0.7), &board()), None);
        assert_eq!(gestures.drag(1, at(1.6, 0.9), &board()), Some(Down.into()));
        assert_eq!(gestures.drag(1, at(1.6, 2.0), &board()), None);
    }

    #[test]
    fn a_dragged_gap_does_not_rattle_on_a_border() {
        let mut gestures = Gestures::default();
        let middle: Board = "1 2 3/4 5 6/7 0 8".parse().unwrap();
        gestures.press(1, at(1.5, 2.5), &middle, false);
        assert_eq!(gestures.drag(1, at(0.95, 2.5), &middle), None);
        assert_eq!(gestures.drag(1, at(0.8, 2.5), &middle), Some(Right.into()));
    }

    #[test]
    fn the_gap_follows_the_finger_however_touch_is_set() {
        for swipe_first in [false, true] {
            let mut gestures = Gestures::default();
            gestures.press(1, at(0.5, 2.5), &board(), swipe_first);
            assert_eq!(gestures.drag(1, at(1.5, 2.5), &board()), Some(Left.into()));
        }
    }

    #[test]
    fn set_to_swipe_first_a_tap_acts_on_lifting_unless_it_is_cancelled() {
        let mut gestures = Gestures::default();
        for id in [1, 2] {
            assert_eq!(gestures.press(id, at(1.5, 2.5), &board(), true), None);
        }
        gestures.cancel(2);
        assert_eq!(gestures.lift(2, &board()), None);
        assert_eq!(gestures.lift(1, &board()), Some(Left.into()));
    }
}
