//! Everybody at a race, a page at a time.

use serde::{Deserialize, Serialize};

use super::{Picture, Row, choosing::Ranking};
use crate::MemberId;

/// Which people a list holds, and in which order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    /// Everybody, in order of arrival. Only the host's holds those who were removed.
    Everybody,
    /// The seats of a race that has ended, best first.
    Results,
    /// The standings of the series, best first.
    Standings,
}

/// Which page of which list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeopleQuery {
    /// The list.
    pub listing: Listing,
    /// How many of its rows to pass over.
    #[serde(default)]
    pub from: usize,
    /// Only names that hold this text are listed, in either case.
    #[serde(default)]
    pub named: String,
}

/// One page of a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct People {
    /// There are [`People::PAGE`] at most.
    pub rows: Vec<Row>,
    /// How many the whole list has.
    pub total: usize,
}

impl People {
    /// How many rows come at a time.
    pub const PAGE: usize = 50;
}

impl Picture {
    /// A page of people, as this member may see them.
    pub fn people(&self, query: &PeopleQuery, you: MemberId) -> People {
        let is_host = self.race().host == Some(you);
        let ranking = match query.listing {
            Listing::Everybody => {
                Ranking::by(&self.entries, |entry| (is_host || !entry.row.is_removed).then_some(()))
            }
            Listing::Results => Ranking::by_result(&self.entries),
            Listing::Standings => Ranking::by_score(&self.entries),
        };
        let wanted = query.named.trim().to_lowercase();
        let rows = ranking.best_first.iter().map(|&index| &self.entries[index].row);
        let rows: Vec<&Row> =
            rows.filter(|row| row.name().is_some_and(|name| name.to_lowercase().contains(&wanted))).collect();
        People {
            total: rows.len(),
            rows: rows.into_iter().skip(query.from).take(People::PAGE).cloned().collect(),
        }
    }
}
