//! A table as it is stored. These types are the format, and `docs/formats.md` describes it. The private types that
//! they stand for are free to change, as long as the conversions here follow.

use std::sync::Arc;

use puzzle::{Distance, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Person, Score, Table, Who,
    person::Tally,
    score::{Line, Round},
};
use crate::{Code, Level, MemberId, Millis, Name, PlayerId, RaceId, TableId, Terms, Token, is_default};

impl Table {
    /// The `version` that a table is stored with. Reading one of any other version is an error that says so.
    pub const STORED_VERSION: u32 = 1;
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredTable::from(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StoredTable::deserialize(from).map(Self::from)
    }
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let version = u32::deserialize(from)?;
    if version != Table::STORED_VERSION {
        return Err(de::Error::custom(format_args!(
            "this table was stored in version {version}, and this release reads only version {}",
            Table::STORED_VERSION
        )));
    }
    Ok(version)
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    /// This comes first, so that another version is named before any of its fields is misread.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    id: TableId,
    code: Code,
    race: RaceId,
    asked_by: Option<MemberId>,
    moves_on: u32,
    changes: u32,
    raced_at: Millis,
    is_led: bool,
    is_closed: bool,
    terms: Terms,
    host: Option<MemberId>,
    people: Vec<StoredPerson>,
    next_member: u32,
    series: Option<u32>,
    played: u32,
    last_scored: Option<RaceId>,
    rounds: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredPerson {
    id: MemberId,
    who: StoredWho,
    name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    token: Option<Token>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_admitted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_removed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_named_by_host: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    prefers_watching: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    head_start_ms: u32,
    points: u32,
    wins: u32,
    races: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWho {
    Player(PlayerId),
    Pacer(Level),
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    number: u32,
    go: Millis,
    size: Size,
    lines: Vec<StoredLine>,
}

/// The seat, its place, time, moves and distance, its points, whether it won, and its total. A crowd has thousands of
/// these, so their fields have no names.
#[derive(Serialize, Deserialize)]
struct StoredLine(MemberId, Option<usize>, Option<u32>, usize, Distance, u32, bool, u32);

impl From<&Table> for StoredTable {
    fn from(table: &Table) -> Self {
        Self {
            version: Table::STORED_VERSION,
            id: table.id,
            code: table.code,
            race: table.race,
            asked_by: table.asked_by,
            moves_on: table.moves_on,
            changes: table.changes,
            raced_at: table.raced_at,
            is_led: table.is_led,
            is_closed: table.is_closed,
            terms: table.terms.clone(),
            host: table.host,
            people: table.people.iter().map(StoredPerson::from).collect(),
            next_member: table.next_member,
            series: table.score.series,
            played: table.score.played,
            last_scored: table.score.last_scored,
            rounds: table.score.rounds.iter().map(|round| StoredRound::from(&**round)).collect(),
        }
    }
}

impl From<StoredTable> for Table {
    fn from(stored: StoredTable) -> Self {
        Self {
            id: stored.id,
            code: stored.code,
            race: stored.race,
            asked_by: stored.asked_by,
            moves_on: stored.moves_on,
            changes: stored.changes,
            raced_at: stored.raced_at,
            is_led: stored.is_led,
            is_closed: stored.is_closed,
            terms: stored.terms,
            host: stored.host,
            people: stored.people.into_iter().map(Person::from).collect(),
            next_member: stored.next_member,
            score: Score {
                series: stored.series,
                played: stored.played,
                last_scored: stored.last_scored,
                rounds: stored.rounds.into_iter().map(|round| Arc::new(round.into())).collect(),
            },
        }
    }
}

impl From<&Person> for StoredPerson {
    fn from(person: &Person) -> Self {
        Self {
            id: person.id,
            who: match person.who {
                Who::Player(player) => StoredWho::Player(player),
                Who::Pacer(level) => StoredWho::Pacer(level),
            },
            name: person.name.clone(),
            token: person.token,
            is_admitted: person.is_admitted,
            is_removed: person.is_removed,
            is_named_by_host: person.is_named_by_host,
            prefers_watching: person.prefers_watching,
            head_start_ms: person.head_start_ms,
            points: person.tally.points,
            wins: person.tally.wins,
            races: person.tally.races,
        }
    }
}

impl From<StoredPerson> for Person {
    fn from(stored: StoredPerson) -> Self {
        Self {
            id: stored.id,
            who: match stored.who {
                StoredWho::Player(player) => Who::Player(player),
                StoredWho::Pacer(level) => Who::Pacer(level),
            },
            name: stored.name,
            token: stored.token,
            is_admitted: stored.is_admitted,
            is_removed: stored.is_removed,
            is_named_by_host: stored.is_named_by_host,
            prefers_watching: stored.prefers_watching,
            head_start_ms: stored.head_start_ms,
            tally: Tally { points: stored.points, wins: stored.wins, races: stored.races },
        }
    }
}

impl From<&Round> for StoredRound {
    fn from(round: &Round) -> Self {
        let line = |&Line { seat, place, time_ms, moves, distance, points, is_win, total }| {
            StoredLine(seat, place, time_ms, moves, distance, points, is_win, total)
        };
        Self {
            number: round.number,
            go: round.go,
            size: round.size,
            lines: round.lines.iter().map(line).collect(),
        }
    }
}

impl From<StoredRound> for Round {
    fn from(stored: StoredRound) -> Self {
        let line = |StoredLine(seat, place, time_ms, moves, distance, points, is_win, total)| Line {
            seat,
            place,
            time_ms,
            moves,
            distance,
            points,
            is_win,
            total,
        };
        let lines = stored.lines.into_iter().map(line).collect();
        Self { number: stored.number, go: stored.go, size: stored.size, lines }
    }
}
