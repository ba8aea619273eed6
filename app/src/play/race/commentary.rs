//! Notices when a rival finishes a row, or the board.

use race::{MemberId, View};

/// In a crowd, only so many are told for each row, or the line would never stand still.
const MOST_TOLD: usize = 3;

/// A rival has this many rows in order for the first time. With all of them, they have finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    pub seat: MemberId,
    pub rows: usize,
}

/// Remembers the most rows that each seat has had, since solvers break a row and mend it again.
pub struct Commentary {
    most_rows: Vec<(MemberId, usize)>,
}

fn rows(view: &View) -> impl Iterator<Item = (MemberId, usize)> {
    view.seats
        .iter()
        .map(|seat| (seat.id, seat.progress.map_or(0, |progress| progress.position.settled_rows())))
}

impl Commentary {
    /// What has already happened is no news.
    pub fn from_now(view: &View) -> Self {
        Self { most_rows: rows(view).collect() }
    }

    /// The greatest feat since the last view, of anybody but `you`.
    pub fn follow(&mut self, view: &View, you: MemberId) -> Option<Feat> {
        let mut greatest: Option<Feat> = None;
        for (seat, rows) in rows(view) {
            let earlier = self.most_rows.iter().filter(|&&(_, most)| most >= rows).count();
            // In a crowd a seat comes into view by its feat.
            match self.most_rows.iter_mut().find(|(known, _)| *known == seat) {
                Some((_, most)) if rows <= *most => continue,
                Some((_, most)) => *most = rows,
                None => self.most_rows.push((seat, rows)),
            }
            if seat != you && earlier < MOST_TOLD && rows > greatest.map_or(0, |feat| feat.rows) {
                greatest = Some(Feat { seat, rows });
            }
        }
        greatest
    }
}

#[test]
fn a_row_is_told_once_for_each_of_the_first_rivals_to_have_it() {
    use crate::text::samples::{lobby, stand};

    let (mut view, [you, ben, cy, ..]) = lobby(["Ada", "Ben", "Cy", "Dev"]);
    let mut commentary = Commentary::from_now(&view);
    let mut told = |nth: usize, position| {
        stand(&mut view.seats[nth], position);
        commentary.follow(&view, you)
    };
    let [no_row, one_row, done] = ["2 3 1/4 5 6/7 8 0", "1 2 3/4 8 5/7 6 0", "1 2 3/4 5 6/7 8 0"];
    assert_eq!(told(0, one_row), None);
    assert_eq!(told(1, one_row), Some(Feat { seat: ben, rows: 1 }));
    assert_eq!([told(1, no_row), told(1, one_row)], [None, None]);
    assert_eq!(told(2, one_row), Some(Feat { seat: cy, rows: 1 }));
    assert_eq!(told(3, one_row), None);
    assert_eq!(told(2, done), Some(Feat { seat: cy, rows: 3 }));
}
