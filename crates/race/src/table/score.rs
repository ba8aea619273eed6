//! Points and wins.

use std::{cmp::Reverse, sync::Arc};

use puzzle::{Distance, Size};
use serde::{Deserialize, Serialize};

use super::{Person, Table, person::Tally};
use crate::{MemberId, Millis, RaceId, Standing, is_default, places};

/// The sheet goes back so many races. Totals are kept apart, so they lose nothing when an old one is dropped.
const MOST_ROUNDS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// How many races the series has, if there is one.
    pub series: Option<u32>,
    /// How many races the tallies count.
    pub played: u32,
    /// A race is counted only once, however often it is loaded.
    pub last_scored: Option<RaceId>,
    /// They are shared, since a table is copied for each save and a crowd's rounds are large.
    pub rounds: Vec<Arc<Round>>,
}

/// One race, as the sheet has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// Which race it was since the score began, from 1.
    pub number: u32,
    pub go: Millis,
    pub size: Size,
    /// They are in the order of the seats' numbers.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub seat: MemberId,
    pub place: Option<usize>,
    pub time_ms: Option<u32>,
    pub moves: usize,
    pub distance: Distance,
    pub points: u32,
    pub is_win: bool,
    /// Their points after this race.
    pub total: u32,
}

/// One person's line in the standings of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoreLine {
    /// What they are called. They may have no part in this race.
    pub name: String,
    /// It counts from 1. Level points go by more wins, and are then shared.
    pub place: usize,
    /// Their total so far.
    pub points: u32,
    /// How many of those the last race gave.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: u32,
    /// How many places the last race moved them up, or down if it is negative.
    #[serde(default, skip_serializing_if = "is_default")]
    pub climbed: i32,
    /// They are a pacer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_pacer: bool,
}

impl Round {
    pub fn line_of(&self, seat: MemberId) -> Option<&Line> {
        self.lines.binary_search_by_key(&seat, |line| line.seat).ok().map(|index| &self.lines[index])
    }
}

impl Score {
    pub fn is_series_over(&self) -> bool {
        self.series.is_some_and(|races| self.played >= races)
    }

    pub fn forget(&mut self, seat: MemberId) {
        for round in self.rounds.iter_mut().filter(|round| round.line_of(seat).is_some()) {
            Arc::make_mut(round).lines.retain(|line| line.seat != seat);
        }
    }
}

/// A seat scores one point, and one more for each seat placed below it. One that is unrated, or made no move, scores
/// none. The standings are best first.
fn points(standing: &Standing, standings: &[Standing]) -> u32 {
    let Some(place) = standing.place.filter(|_| standing.moves > 0) else { return 0 };
    let placed = standings.partition_point(|other| other.place.is_some());
    let level_or_above = standings[..placed].partition_point(|other| other.place <= Some(place));
    (1 + placed - level_or_above) as u32
}

/// The place of each pair of points and wins, in the order given.
fn places_of(figures: &[(u32, u32)]) -> Vec<usize> {
    let mut best_first = figures.to_vec();
    best_first.sort_unstable_by_key(|&figure| Reverse(figure));
    figures.iter().map(|own| 1 + best_first.partition_point(|other| other > own)).collect()
}

impl Table {
    /// Counts the race that it is at, unless it has already.
    pub(crate) fn count_race(&mut self, go: Millis, size: Size, standings: &[Standing]) {
        if self.is_closed || self.score.last_scored == Some(self.race) {
            return;
        }
        let winners = places::winners(standings).len();
        let mut lines = Vec::new();
        for (nth, standing) in standings.iter().enumerate() {
            let Some(Person { tally, .. }) = self.person_mut(standing.seat) else { continue };
            let points = points(standing, standings);
            tally.points += points;
            tally.wins += u32::from(nth < winners);
            tally.races += 1;
            lines.push(Line {
                seat: standing.seat,
                place: standing.place,
                time_ms: standing.finish.map(|finish| finish.time_ms),
                moves: standing.moves,
                distance: standing.distance,
                points,
                is_win: nth < winners,
                total: tally.points,
            });
        }
        lines.sort_unstable_by_key(|line| line.seat);
        self.score.played += 1;
        self.score.last_scored = Some(self.race);
        if self.score.rounds.len() == MOST_ROUNDS {
            self.score.rounds.remove(0);
        }
        self.score.rounds.push(Arc::new(Round { number: self.score.played, go, size, lines }));
        self.raced_at = go;
        self.note_change();
    }

    /// Starts everybody from nothing. The sheet keeps the earlier races.
    pub(crate) fn begin_score(&mut self) {
        self.score.played = 0;
        for person in &mut self.people {
            person.tally = Tally::default();
        }
    }

    pub(crate) fn set_series(&mut self, series: Option<u32>) {
        let was_on = self.score.series.is_some();
        self.score.series = series;
        if series.is_some() && (!was_on || self.score.is_series_over()) {
            self.begin_score();
        }
    }

    /// The standings of the series, in the order of the people's numbers. They hold all who have raced in it, and
    /// those who are `joining` it with nothing.
    pub(crate) fn standings(&self, joining: impl Fn(MemberId) -> bool) -> Vec<(MemberId, ScoreLine)> {
        let counts = |person: &&Person| !person.is_removed && (person.tally.races > 0 || joining(person.id));
        let people: Vec<&Person> = self.people.iter().filter(counts).collect();
        let last_round = self.score.rounds.last().filter(|_| self.score.played > 0);
        let gain = |person: &Person| {
            let line = last_round.and_then(|round| round.line_of(person.id));
            line.map_or((0, 0), |line| (line.points, u32::from(line.is_win)))
        };
        let now: Vec<_> = people.iter().map(|person| (person.tally.points, person.tally.wins)).collect();
        let earlier = |person: &&Person| {
            let (points, wins) = gain(person);
            (person.tally.points - points, person.tally.wins - wins)
        };
        let places_before = places_of(&people.iter().map(earlier).collect::<Vec<_>>());
        let line = |((person, place), before): ((&Person, usize), usize)| {
            let line = ScoreLine {
                name: self.shown_name(person).into(),
                place,
                points: person.tally.points,
                gained: gain(person).0,
                // Everybody is level before the first race, so it moves nobody up or down.
                climbed: if self.score.played > 1 { before as i32 - place as i32 } else { 0 },
                is_pacer: person.player().is_none(),
            };
            (person.id, line)
        };
        people.into_iter().zip(places_of(&now)).zip(places_before).map(line).collect()
    }
}
