//! A guided solve. It plans from wherever the tiles are, so no move can spoil it.

use puzzle::{
    Board, Direction, Run,
    method::{self, Aim},
};

use crate::text::t;

/// Its solution starts with a run, and has every kind of step once.
const BOARD: &str = "3 5 1/8 2 7/0 6 4";
/// The pair that ends the top row starts with this tile. The other pair is a column's.
const ROW_PAIR: u8 = 2;
const LAST_THREE: [u8; 3] = [5, 6, 8];

/// What the lesson is teaching now.
#[derive(Clone, PartialEq)]
pub struct Teaching {
    pub headline: String,
    pub how: String,
}

#[derive(Clone)]
pub struct Lesson {
    pub position: Board,
    /// Each move that is left, with what it is for.
    plan: Vec<(Direction, Aim)>,
    has_slid_run: bool,
    /// Whether the last tap left the plan.
    pub has_strayed: bool,
}

fn plan_from(position: Board) -> Vec<(Direction, Aim)> {
    let steps = method::steps(position, 0);
    steps.iter().flat_map(|step| step.route.iter().map(|direction| (direction, step.aim))).collect()
}

impl Lesson {
    pub fn new() -> Self {
        let position = BOARD.parse().expect("the app's own boards are legal");
        Self { position, plan: plan_from(position), has_slid_run: false, has_strayed: false }
    }

    /// Plays a run, unless the lesson is over. The plan is kept while it is followed, since half-way
    /// through a turn a new one would park the pair again.
    pub fn slide(&mut self, run: Run) -> bool {
        if self.position.is_done() {
            return false;
        }
        self.has_strayed = false;
        for _ in 0..run.tiles {
            if self.position.is_done() || self.position.slide(run.direction).is_err() {
                break;
            }
            let (planned, _) = self.plan.remove(0);
            if planned != run.direction {
                self.plan = plan_from(self.position);
                self.has_strayed = true;
            }
        }
        self.has_slid_run |= run.tiles > 1;
        true
    }

    /// The tap that the plan calls for.
    pub fn next_run(&self) -> Option<Run> {
        let first @ &(direction, _) = self.plan.first()?;
        Some(Run { direction, tiles: self.plan.iter().take_while(|&next| next == first).count() })
    }

    /// The tile to tap for it.
    pub fn next_tile(&self) -> Option<u8> {
        Some(self.position.tiles()[self.position.square_for(self.next_run()?)?])
    }

    fn aim(&self) -> Option<Aim> {
        self.plan.first().map(|&(_, aim)| aim)
    }

    /// The tiles that this step is about.
    pub fn tiles_in_hand(&self) -> Option<Vec<u8>> {
        Some(match self.aim()? {
            Aim::Home(tile) => vec![tile],
            Aim::Park(a, b) | Aim::Follow(a, b) | Aim::Turn(a, b) | Aim::Untangle(a, b) => vec![a, b],
            Aim::Round => LAST_THREE.into(),
        })
    }

    pub fn teaching(&self) -> Teaching {
        if !self.has_slid_run && self.next_run().is_some_and(|run| run.tiles > 1) {
            return Teaching { headline: t!(lesson_run), how: t!(lesson_run_how) };
        }
        let (headline, how) = match self.aim() {
            None => (t!(lesson_done), t!(lesson_done_how)),
            Some(Aim::Home(tile)) => (t!(lesson_home), t!(lesson_home_how, tile)),
            Some(Aim::Park(first @ ROW_PAIR, second)) => {
                (t!(lesson_park_row), t!(lesson_park_row_how, first, second))
            }
            Some(Aim::Park(first, second)) => {
                (t!(lesson_park_column), t!(lesson_park_column_how, first, second))
            }
            Some(Aim::Follow(first @ ROW_PAIR, second)) => {
                (t!(lesson_follow), t!(lesson_follow_row_how, first, second))
            }
            Some(Aim::Follow(first, second)) => {
                (t!(lesson_follow), t!(lesson_follow_column_how, first, second))
            }
            Some(Aim::Turn(first, second)) => (t!(lesson_turn), t!(lesson_turn_how, first, second)),
            Some(Aim::Untangle(first, second)) => {
                (t!(lesson_untangle), t!(lesson_untangle_how, first, second))
            }
            Some(Aim::Round) => (t!(lesson_round), t!(lesson_round_how)),
        };
        Teaching { headline, how }
    }
}

#[test]
fn following_the_lesson_finishes_the_board_whatever_slip_is_made() {
    for (slip_at, slip) in (0..12).flat_map(|tap| Direction::ALL.map(|direction| (tap, direction))) {
        let mut lesson = Lesson::new();
        for tap in 0..60 {
            if tap == slip_at {
                lesson.slide(slip.into());
            }
            let Some(run) = lesson.next_run() else { break };
            assert!(lesson.slide(run) && !lesson.has_strayed);
        }
        assert!(lesson.position.is_done(), "{slip:?} at tap {slip_at}");
        assert!(!lesson.slide(Direction::Down.into()));
    }
}
