//! The host's sheet: every person in every round.

use puzzle::{Distance, Size};

use super::{Person, Table};
use crate::{MemberId, Millis, Name};

/// One person in one round. All the figures of a round that they missed are `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetLine {
    /// It is anybody's text, so take care in writing it.
    pub name: Name,
    /// Their number at the table, which tells two of one name apart.
    pub person: MemberId,
    /// Which of the sheet's scores the round counted toward, from 1. Each series is one.
    pub series: u32,
    /// Which race of that score it was, from 1.
    pub round: u32,
    /// When it began.
    pub go: Millis,
    /// The size of its board.
    pub size: Size,
    /// An unrated seat has none.
    pub place: Option<usize>,
    /// Their time, if they finished.
    pub time_ms: Option<u32>,
    /// How many of their moves counted.
    pub moves: Option<usize>,
    /// How far from done they ended.
    pub distance: Option<Distance>,
    /// What the round gave them.
    pub points: u32,
    /// Their points after it.
    pub total: u32,
}

impl Table {
    /// A line for each round that is kept and each person who raced in any of them, round by round. Whoever is
    /// removed is left out.
    pub fn sheet(&self) -> Vec<SheetLine> {
        let rounds = &self.score.rounds;
        let has_raced = |person: &&Person| rounds.iter().any(|round| round.line_of(person.id).is_some());
        let people: Vec<&Person> =
            self.people.iter().filter(|person| !person.is_removed).filter(has_raced).collect();
        let mut totals = vec![0; people.len()];
        let mut series = 1;
        let mut sheet = Vec::with_capacity(people.len() * rounds.len());
        for (nth, round) in rounds.iter().enumerate() {
            if nth > 0 && round.number == 1 {
                series += 1;
                totals.fill(0);
            }
            for (person, total) in people.iter().zip(&mut totals) {
                let line = round.line_of(person.id);
                *total = line.map_or(*total, |line| line.total);
                sheet.push(SheetLine {
                    name: self.shown_name(person),
                    person: person.id,
                    series,
                    round: round.number,
                    go: round.go,
                    size: round.size,
                    place: line.and_then(|line| line.place),
                    time_ms: line.and_then(|line| line.time_ms),
                    moves: line.map(|line| line.moves),
                    distance: line.map(|line| line.distance),
                    points: line.map_or(0, |line| line.points),
                    total: *total,
                });
            }
        }
        sheet
    }
}
