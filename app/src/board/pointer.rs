//! Fingers and the mouse to runs. They act on the true position, wherever the gliding tiles are drawn.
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
}

#[derive(Clone, Copy)]
enum Gesture {
    /// The gap follows the finger: anywhere, or only so that tiles go the one way.
    Drag(Option<Direction>),
    /// Nothing has moved yet. If it lifts as it is, it is a tap on a board set to swipe first.
    Swipe { from: Point, taps: bool },
}

#[derive(Default)]
pub struct Pointers {
    /// By pointer id. One that has had its effect is no longer here.
    down: Vec<(i32, Gesture)>,
    hovered: Option<usize>,
}

impl Pointers {
    fn take(&mut self, id: i32) -> Option<Gesture> {
        let index = self.down.iter().position(|&(held, _)| held == id)?;
        Some(self.down.swap_remove(index).1)
    }

    pub fn press(&mut self, id: i32, at: Point, board: &Board, swipe_first: bool) -> Option<Run> {
        // Another thumb takes the gap from under any that was dragging it.
        self.down.retain(|&(held, gesture)| held != id && !matches!(gesture, Gesture::Drag(_)));
        let square = at.square(board);
        let tapped = board.tap(square).filter(|_| !swipe_first);
        let is_drag = tapped.is_some() || square == board.gap() && !swipe_first;
        let swipe = Gesture::Swipe { from: at, taps: swipe_first };
        self.down.push((id, if is_drag { Gesture::Drag(tapped.map(|run| run.direction)) } else { swipe }));
        tapped
    }

    pub fn drag(&mut self, id: i32, at: Point, board: &Board) -> Option<Run> {
        let from = match self.down.iter().find(|&&(held, _)| held == id)?.1 {
            Gesture::Swipe { from, .. } => from,
            Gesture::Drag(only) => {
                let is_allowed =
                    |run: &Run| at.is_well_inside() && only.is_none_or(|way| way == run.direction);
                return board.tap(at.square(board)).filter(is_allowed);
            }
        };
        let direction = match (at.x - from.x, at.y - from.y) {
            (across, down) if across.abs().max(down.abs()) < SWIPE => return None,
            (across, down) if across > down.abs() => Direction::Right,
            (across, down) if -across > down.abs() => Direction::Left,
            (_, down) if down > 0.0 => Direction::Down,
            _ => Direction::Up,
        };
        self.take(id);
        // A tile that is pushed along the gap's line takes its whole run with it.
        board
            .tap(from.square(board))
            .filter(|run| run.direction == direction)
            .or(board.arrow(direction.opposite()))
    }

    pub fn lift(&mut self, id: i32, board: &Board) -> Option<Run> {
        match self.take(id)? {
            Gesture::Swipe { from, taps: true } => board.tap(from.square(board)),
            _ => None,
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
