//! The table that a race begins.

use crate::{
    Millis, Race, Terms,
    table::{LED_SEATS, Score, Table},
};

/// A new led table plays a series of this length.
const USUAL_SERIES: u32 = 5;

impl Table {
    /// An open table for the people of this race. The earliest of them is its host.
    pub fn open(race: &Race, now: Millis) -> Self {
        let mut terms = race.terms().rematch();
        // The result of a led table outlives the table, and its rematch then has no host to lead it.
        if terms.most_seats == LED_SEATS {
            terms =
                Terms { least_seats: 2, most_seats: Terms::default().most_seats, friendly: false, ..terms };
        }
        Self {
            id: race.id(),
            code: race.code(),
            race: race.id(),
            asked_by: None,
            moves_on: 0,
            changes: 1,
            raced_at: race.go().unwrap_or(now),
            is_led: false,
            is_closed: false,
            terms,
            host: None,
            people: Vec::new(),
            next_member: 0,
            score: Score::default(),
        }
    }

    /// A led table at this race, which must have been made with [`Terms::led`]. The first to join is its host.
    pub fn led(race: &Race, now: Millis) -> Self {
        let mut table = Self { is_led: true, terms: race.terms().clone(), ..Self::open(race, now) };
        table.score.series = Some(USUAL_SERIES);
        table
    }
}
