//! A table: the group that races together, from one board to the next.
//!
//! It owns the code, the people, the host, the rules and the score. It changes only through the
//! [`Sitting`](crate::Sitting) of the race that it is at, so it has one writer at a time, and is handed on with each
//! new race.

mod order;
mod person;
mod score;
mod sheet;
mod stored;

use serde::{Deserialize, Serialize};

pub use self::{order::Order, score::ScoreLine, sheet::SheetLine};
pub(crate) use self::{
    person::{Person, Who},
    score::Score,
};
use crate::{Code, DAY_MS, MemberId, Millis, Name, PlayerId, RaceId, TableId, Terms, is_default};

/// How many seats a led table has.
pub const LED_SEATS: usize = 1_000;
/// How many races a series may have.
pub const SERIES_LENGTHS: [u32; 3] = [3, 5, 10];
/// A table is kept until nobody has raced there for this long.
pub const KEPT_MS: Millis = 90 * DAY_MS;
/// A table remembers so many people. Past that, whoever is away and has the fewest points makes way.
const MOST_PEOPLE: usize = 3_000;

/// A group, and all that it keeps between races.
///
/// It is serialised in a versioned format that holds its players' ids, so that is for storing it and never for a
/// client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) id: TableId,
    pub(crate) code: Code,
    /// The race that it is at, and who asked for it.
    pub(crate) race: RaceId,
    pub(crate) asked_by: Option<MemberId>,
    /// How many races it has gone on to.
    pub(crate) moves_on: u32,
    /// How often it has changed at this race.
    pub(crate) changes: u32,
    /// When its last race began, or else when it was made.
    pub(crate) raced_at: Millis,
    pub(crate) is_led: bool,
    pub(crate) is_closed: bool,
    /// What its next race is run by.
    pub(crate) terms: Terms,
    pub(crate) host: Option<MemberId>,
    /// They are in the order of their numbers.
    pub(crate) people: Vec<Person>,
    pub(crate) next_member: u32,
    pub(crate) score: Score,
}

/// What anybody at a race may know of its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableView {
    /// What the table's link ends in.
    pub id: TableId,
    /// Only its host starts a race, and nobody presses Ready.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_led: bool,
    /// Its host has deleted it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_closed: bool,
    /// How many races its series has, if it is playing one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Option<u32>,
    /// Which race this is since the score began, from 1.
    pub round: u32,
    /// Its host has a sheet to download.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_sheet: bool,
    /// The table has gone on from this race, and is at that one now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone_to: Option<RaceId>,
    /// That race has not ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_open_there: bool,
}

impl TableView {
    /// Whether this race is the last of a series.
    pub fn is_last_round(&self) -> bool {
        self.series == Some(self.round)
    }

    /// Whether its races are rounds, of a series or under a host's lead, and not plain rematches.
    pub fn plays_rounds(&self) -> bool {
        self.series.is_some() || self.is_led
    }
}

/// A table in a player's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableSummary {
    /// What its link ends in.
    pub id: TableId,
    /// Its host's name. A server leaves it out of the host's own list.
    pub host: Option<String>,
    /// How many people it has.
    pub people: usize,
    /// When its last race began, or else when it was made.
    pub raced_at: Millis,
}

/// One player's part in a table, as their data is exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Membership {
    /// What the table's link ends in.
    pub table: TableId,
    /// What they are called there.
    pub name: Name,
    /// The table is theirs.
    pub is_host: bool,
    /// Its host has removed them.
    pub is_removed: bool,
    /// Their points since the score began.
    pub points: u32,
    /// Their wins since then.
    pub wins: u32,
}

impl Table {
    /// What its link ends in.
    pub fn id(&self) -> TableId {
        self.id
    }

    /// The short code that all its races have.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The race that it is at.
    pub fn race(&self) -> RaceId {
        self.race
    }

    /// A count that grows with every change. That of a later race is above all those of an earlier one.
    pub fn revision(&self) -> u64 {
        u64::from(self.moves_on) << 32 | u64::from(self.changes)
    }

    /// When its last race began, or else when it was made.
    pub fn raced_at(&self) -> Millis {
        self.raced_at
    }

    /// Whether only its host starts a race.
    pub fn is_led(&self) -> bool {
        self.is_led
    }

    /// Whether its host has deleted it. It then has no people, and opens no race.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether it is worth keeping for [`KEPT_MS`]. An open table at which nobody has raced goes with its lobby.
    pub fn lasts(&self) -> bool {
        self.is_led || self.moves_on > 0 || self.score.last_scored.is_some()
    }

    /// Everybody whom it remembers, and whether it belongs in their list of tables.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, bool)> {
        let has_company = self.people.iter().filter_map(Person::player).nth(1).is_some();
        let is_group = self.is_led || (self.lasts() && has_company);
        self.people.iter().filter_map(move |person| Some((person.player()?, is_group && person.is_admitted)))
    }

    /// The names that must replace what these players were called in the table's earlier races.
    pub fn corrected_names(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        let corrected = self.people.iter().filter(|person| person.has_fixed_name());
        corrected.filter_map(|person| Some((person.player()?, self.shown_name(person))))
    }

    /// Whose table it is, even while somebody stands in for them.
    pub fn host(&self) -> Option<PlayerId> {
        self.person(self.host?)?.player()
    }

    /// How it stands in a list of tables.
    pub fn summary(&self) -> TableSummary {
        let host = self.host.and_then(|host| self.person(host));
        let people = self.people.iter().filter(|person| person.is_admitted && person.player().is_some());
        TableSummary {
            id: self.id,
            host: host.map(|host| self.shown_name(host).into()),
            people: people.count(),
            raced_at: self.raced_at,
        }
    }

    /// What it holds on this player, if it remembers them.
    pub fn membership(&self, player: PlayerId) -> Option<Membership> {
        let person = self.person_of(player)?;
        Some(Membership {
            table: self.id,
            name: person.name.clone(),
            is_host: self.host == Some(person.id),
            is_removed: person.is_removed,
            points: person.tally.points,
            wins: person.tally.wins,
        })
    }

    /// Points it at a later race of its code, which a server that knows nothing of tables has opened.
    pub fn skip_to(&mut self, race: RaceId) {
        self.go_on_to(race, None);
    }

    pub(crate) fn go_on_to(&mut self, race: RaceId, asked_by: Option<MemberId>) {
        self.race = race;
        self.asked_by = asked_by;
        self.moves_on += 1;
        self.changes = 0;
        if self.score.is_series_over() {
            self.begin_score();
        }
    }

    pub(crate) fn note_change(&mut self) {
        self.changes = self.changes.saturating_add(1);
    }

    pub(crate) fn person(&self, id: MemberId) -> Option<&Person> {
        let index = self.people.binary_search_by_key(&id, |person| person.id).ok()?;
        Some(&self.people[index])
    }

    pub(crate) fn person_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        let index = self.people.binary_search_by_key(&id, |person| person.id).ok()?;
        Some(&mut self.people[index])
    }

    pub(crate) fn person_of(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.player() == Some(player))
    }

    pub(crate) fn shown_name(&self, person: &Person) -> Name {
        person
            .player()
            .filter(|_| self.terms.generated_names)
            .map_or_else(|| person.own_name(), Name::friendly)
    }

    /// Remembers somebody new. `is_here` says who must not make way for them.
    pub(crate) fn add(&mut self, person: Person, is_here: impl Fn(MemberId) -> bool) {
        if self.people.len() >= MOST_PEOPLE {
            let away = self.people.iter().filter(|other| !is_here(other.id) && Some(other.id) != self.host);
            if let Some(least) = away.min_by_key(|other| other.tally.points).map(|other| other.id) {
                self.forget(least);
            }
        }
        let index = self.people.partition_point(|other| other.id < person.id);
        self.people.insert(index, person);
        self.note_change();
    }

    /// Drops all that it holds on somebody. The others keep the points that they won against them.
    pub(crate) fn forget(&mut self, id: MemberId) {
        self.people.retain(|person| person.id != id);
        self.score.forget(id);
        if self.host == Some(id) {
            self.host = None;
        }
        self.note_change();
    }

    pub(crate) fn close(&mut self) {
        self.is_closed = true;
        self.host = None;
        self.people.clear();
        self.score = Score::default();
        self.note_change();
    }

    /// How it looks from this race of its.
    pub(crate) fn view_from(&self, race: RaceId) -> TableView {
        let is_here = self.race == race;
        let is_scored = self.score.last_scored == Some(self.race);
        TableView {
            id: self.id,
            is_led: self.is_led,
            is_closed: self.is_closed,
            series: self.score.series.filter(|_| is_here),
            round: self.score.played + u32::from(!is_scored),
            has_sheet: is_here && !self.score.rounds.is_empty(),
            gone_to: (!is_here && !self.is_closed).then_some(self.race),
            is_open_there: !is_here && !self.is_closed && !is_scored,
        }
    }
}

impl Terms {
    /// The terms of a led table, with these terms' limits. Its races are always friendlies.
    pub fn led(&self) -> Self {
        Self { least_seats: 1, most_seats: LED_SEATS, friendly: true, ..self.clone() }
    }
}
