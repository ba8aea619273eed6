//! The course: its lessons, and how far this device's player has come.

use puzzle::{Board, coach::Part};
use serde::{Deserialize, Serialize};

use crate::platform::storage::Stored;

/// One board of a lesson.
pub struct Task {
    /// The catalog chooses what to say of it by this word.
    pub teaches: &'static str,
    part: &'static str,
    board: &'static str,
}

impl Task {
    pub fn part(&self) -> Part {
        self.part.parse().expect("the course names only real parts")
    }

    pub fn board(&self) -> Board {
        self.board.parse().expect("the app's own boards are legal")
    }
}

const fn task(teaches: &'static str, part: &'static str, board: &'static str) -> Task {
    Task { teaches, part, board }
}

/// Each lesson's boards. A lesson's number is its place here, from 1, and is stored.
const LESSONS: [&[Task]; 6] = [
    &[
        task("slide", "3/board", "1 2 3/4 5 6/0 7 8"),
        task("run", "4/board", "0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15"),
    ],
    &[
        task("tile", "3/step-1", "3 6 2/4 0 1/7 8 5"),
        task("next", "4/step-2", "1 10 3 9/13 14 15 5/8 4 2 0/11 7 6 12"),
    ],
    &[
        task("turn", "3/step-2", "1 5 2/4 8 3/0 7 6"),
        task("pair", "4/step-3", "1 2 8 0/6 12 3 5/11 15 4 10/13 7 14 9"),
        task("swapped", "4/step-3", "1 2 4 3/7 14 0 6/9 5 8 10/12 15 13 11"),
    ],
    &[
        task("column", "3/stage-2", "1 2 3/5 7 0/8 6 4"),
        task("columns", "4/stage-3", "1 2 3 4/5 6 7 8/12 9 15 0/13 11 14 10"),
    ],
    &[task("three", "3/board", "3 5 1/8 2 7/0 6 4")],
    &[task("four", "4/board", "2 0 15 6/7 12 8 3/5 4 11 10/13 1 9 14")],
];

/// How many lessons there are.
pub const LENGTH: usize = LESSONS.len();

/// The boards of the lesson with this number, if there is one.
pub fn lesson(number: usize) -> Option<&'static [Task]> {
    LESSONS.get(number.checked_sub(1)?).copied()
}

/// Where a player is within a lesson.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place {
    pub lesson: usize,
    /// The index of the board in hand.
    pub task: usize,
    pub position: Board,
    /// How long the player has worked on that board.
    pub spent_ms: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    passed: Vec<usize>,
    /// There is one for each lesson that is under way.
    places: Vec<Place>,
    /// How long the last lesson's whole 4×4 took.
    pub last_ms: u32,
}

const PROGRESS: Stored<Progress> = Stored::at("tilerace.course.1");

impl Progress {
    pub fn load() -> Self {
        PROGRESS.load().unwrap_or_default()
    }

    pub fn has_passed(&self, lesson: usize) -> bool {
        self.passed.contains(&lesson)
    }

    /// The first lesson that has not been passed.
    pub fn next(&self) -> Option<usize> {
        (1..=LENGTH).find(|&lesson| !self.has_passed(lesson))
    }

    /// Where this lesson was left, if it is under way.
    pub fn place_in(&self, number: usize) -> Option<Place> {
        let fits = |place: &Place| {
            let task = lesson(number).and_then(|tasks| tasks.get(place.task));
            place.lesson == number && task.is_some_and(|task| task.board().size() == place.position.size())
        };
        self.places.iter().copied().find(fits)
    }

    /// Notes where the player is, and passes the lesson if that ends its last board.
    fn reach(&mut self, place: Place) {
        let tasks = lesson(place.lesson).unwrap_or_default();
        let is_over = tasks.len() == place.task + 1 && tasks[place.task].part().is_done(place.position);
        self.places.retain(|earlier| earlier.lesson != place.lesson);
        self.places.extend((!is_over).then_some(place));
        if is_over && !self.has_passed(place.lesson) {
            self.passed.push(place.lesson);
        }
        if is_over && place.lesson == LENGTH {
            self.last_ms = place.spent_ms;
        }
    }

    /// Does so in storage, once the move is on the screen.
    pub fn note(place: Place) {
        let mut progress = Self::load();
        progress.reach(place);
        PROGRESS.save_soon(progress);
    }
}

#[cfg(test)]
mod tests {
    use puzzle::coach::{Aim, Coach};

    use super::*;

    #[test]
    fn each_board_begins_with_what_its_words_teach() {
        let mut coach = Coach::default();
        for task in LESSONS.into_iter().flatten() {
            assert!(task.part().can_begin(task.board()) && !task.part().is_done(task.board()));
            let aim = match task.teaches {
                "tile" | "next" => Aim::Home,
                "turn" => Aim::Turn,
                "pair" | "column" => Aim::Park,
                "swapped" => Aim::Free,
                _ => continue,
            };
            assert_eq!(coach.advise(task.board()).unwrap().aim, aim, "{}", task.teaches);
        }
    }

    #[test]
    fn a_lesson_is_passed_only_by_its_last_board() {
        let mut progress = Progress::default();
        let done = |task: usize| Place {
            lesson: 1,
            task,
            position: Board::done(LESSONS[0][task].board().size()),
            spent_ms: 0,
        };
        progress.reach(done(0));
        assert_eq!(
            (progress.next(), progress.place_in(1).is_some(), progress.place_in(2).is_some()),
            (Some(1), true, false)
        );
        progress.reach(done(1));
        assert_eq!((progress.next(), progress.place_in(1).is_some()), (Some(2), false));
    }
}
