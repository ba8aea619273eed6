use puzzle::{Distance, Route};
use serde::{Deserialize, Serialize};

use crate::{Finish, MemberId};

/// One seat's line on the end screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Whose line it is.
    pub seat: MemberId,
    /// It counts from 1, and seats with equal figures share one. An unrated seat has none.
    pub place: Option<usize>,
    /// This is `None` for a seat that gave up or ran out of time.
    pub finish: Option<Finish>,
    /// How many of its moves counted. Fewer moves break a tie.
    pub moves: usize,
    /// How far from done it ended, which orders the seats that did not finish.
    pub distance: Distance,
    /// Its moves. A view holds them only once the terms have opened the routes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<Route>,
}

impl Standing {
    /// Lower is better, and seats with equal figures share a place.
    fn figures(&self) -> (u8, u32, usize) {
        match self.finish {
            Some(finish) if finish.unrated => (2, finish.time_ms, self.moves),
            Some(finish) => (0, finish.time_ms, self.moves),
            None => (1, self.distance.moves(), self.moves),
        }
    }
}

/// Sorts the seats, best first and unrated last, and gives each its place.
pub(crate) fn place(standings: &mut [Standing]) {
    standings.sort_by_key(Standing::figures);
    let mut ahead = 0;
    for equals in standings.chunk_by_mut(|a, b| a.figures() == b.figures()) {
        for standing in
            equals.iter_mut().filter(|standing| !standing.finish.is_some_and(|finish| finish.unrated))
        {
            standing.place = Some(ahead + 1);
        }
        ahead += equals.len();
    }
}

/// The lines of those who won. A first place is a win unless every seat shares it.
pub(crate) fn winners(standings: &[Standing]) -> &[Standing] {
    let firsts = standings.partition_point(|line| line.place == Some(1));
    if firsts == standings.len() { &[] } else { &standings[..firsts] }
}

/// A search that ran out at 68 may hide any figure from 68 up, so no seat there can be told from
/// it: a bound must not beat an exact figure that may be the better one.
pub(crate) fn level_with_lowest_bound(standings: &mut [Standing]) {
    let bounds = standings.iter().filter(|standing| matches!(standing.distance, Distance::AtLeast(_)));
    if let Some(lowest) = bounds.map(|standing| standing.distance.moves()).min() {
        for standing in standings.iter_mut().filter(|standing| standing.distance.moves() >= lowest) {
            standing.distance = Distance::AtLeast(lowest);
        }
    }
}
