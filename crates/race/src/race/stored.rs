//! A race as it is stored: in the server's database, and in a browser that races pacers.
//!
//! These types are the format, and `docs/formats.md` describes it. The names and the order of their
//! fields are what release 0.1.0 wrote, and `tests/stored` holds them to that. The private types that they
//! stand for are free to change, as long as the conversions here follow. Public types are stored as they
//! are, since their JSON is promised anyway.
//!
//! A server saves a race at every change of a fact, so whatever would have to be allocated is borrowed.

use std::borrow::Cow;

use puzzle::Board;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{AskedRematch, Race};
use crate::{
    Code, Deal, Ending, Level, MemberId, Millis, MoveLog, Name, Outcome, PlayerId, RaceId, RatingChange,
    Rematch, Standing, Terms, Watching,
    member::{Member, Occupant, Role},
    play::{Outage, Play},
};

impl Race {
    /// The `version` that a race is stored with. Reading one of any other version is an error that says so.
    pub const STORED_VERSION: u32 = 1;
}

impl Serialize for Race {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredRace::from(self).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Race {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        StoredRace::deserialize(from).map(Self::from)
    }
}

fn known_version<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let version = u32::deserialize(from)?;
    if version != Race::STORED_VERSION {
        return Err(de::Error::custom(format_args!(
            "this race was stored in version {version}, and this release reads only version {}",
            Race::STORED_VERSION
        )));
    }
    Ok(version)
}

#[derive(Serialize, Deserialize)]
struct StoredRace<'a> {
    /// This comes first, so that another version is named before any of its fields is misread.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    id: RaceId,
    code: Code,
    terms: Terms,
    revision: u64,
    now: Millis,
    members: Vec<StoredMember<'a>>,
    next_member: u32,
    deal: Option<Cow<'a, Deal>>,
    go: Option<Millis>,
    ending: Option<Ending>,
    standings: Option<Cow<'a, [Standing]>>,
    ratings: Option<Cow<'a, [RatingChange]>>,
    /// The second value is when it was asked for.
    rematch: Option<(Rematch, Millis)>,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    met_as_strangers: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredMember<'a> {
    id: MemberId,
    name: Cow<'a, Name>,
    occupant: StoredOccupant<'a>,
    role: StoredRole<'a>,
    absent_since: Option<Millis>,
    polled_until: Option<Millis>,
    tab: Millis,
    #[serde(default)]
    pacer: Option<Level>,
    #[serde(default)]
    head_start_ms: u32,
    #[serde(default)]
    wins: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOccupant<'a> {
    /// The server finds a player's open races by searching the stored text for this id's JSON.
    Person(PlayerId),
    Playback(Cow<'a, MoveLog>),
    Former,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredRole<'a> {
    Watcher(Watching),
    Seated { ready: bool },
    Playing(StoredPlay<'a>),
}

#[derive(Serialize, Deserialize)]
struct StoredPlay<'a> {
    log: Cow<'a, MoveLog>,
    position: Board,
    outcome: Option<Outcome>,
    complete_to: u32,
    outage: Option<StoredOutage>,
    wait_from: u32,
    #[serde(default)]
    starts_ms: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredOutage {
    from: u32,
    until: u32,
    back: Option<u32>,
}

impl<'a> From<&'a Race> for StoredRace<'a> {
    fn from(race: &'a Race) -> Self {
        Self {
            version: Race::STORED_VERSION,
            id: race.id,
            code: race.code,
            terms: race.terms.clone(),
            revision: race.revision,
            now: race.now,
            members: race.members.iter().map(StoredMember::from).collect(),
            next_member: race.next_member,
            deal: race.deal.as_ref().map(Cow::Borrowed),
            go: race.go,
            ending: race.ending,
            standings: race.standings.as_deref().map(Cow::Borrowed),
            ratings: race.ratings.as_deref().map(Cow::Borrowed),
            rematch: race.rematch.map(|asked| (asked.rematch, asked.at)),
            met_as_strangers: race.met_as_strangers,
        }
    }
}

impl From<StoredRace<'_>> for Race {
    fn from(stored: StoredRace) -> Self {
        Self {
            id: stored.id,
            code: stored.code,
            terms: stored.terms,
            revision: stored.revision,
            now: stored.now,
            members: stored.members.into_iter().map(Member::from).collect(),
            next_member: stored.next_member,
            deal: stored.deal.map(Cow::into_owned),
            // A quick match that is loaded starts to gather again.
            gathers_until: None,
            backlog_until: 0,
            go: stored.go,
            ending: stored.ending,
            standings: stored.standings.map(Cow::into_owned),
            ratings: stored.ratings.map(Cow::into_owned),
            rematch: stored.rematch.map(|(rematch, at)| AskedRematch { rematch, at }),
            met_as_strangers: stored.met_as_strangers,
            // The table is stored by itself, and tells the race again when the two are put together.
            at_table: None,
        }
    }
}

impl<'a> From<&'a Member> for StoredMember<'a> {
    fn from(member: &'a Member) -> Self {
        Self {
            id: member.id,
            name: Cow::Borrowed(&member.name),
            occupant: match &member.occupant {
                Occupant::Person(player) => StoredOccupant::Person(*player),
                Occupant::Playback(script) => StoredOccupant::Playback(Cow::Borrowed(script)),
                Occupant::Former => StoredOccupant::Former,
            },
            role: match &member.role {
                Role::Watcher(why) => StoredRole::Watcher(*why),
                Role::Seated { ready } => StoredRole::Seated { ready: *ready },
                Role::Playing(play) => StoredRole::Playing(play.into()),
            },
            absent_since: member.absent_since,
            polled_until: member.polled_until,
            tab: member.tab,
            pacer: member.pacer,
            head_start_ms: member.head_start_ms,
            wins: member.earlier_wins,
        }
    }
}

impl From<StoredMember<'_>> for Member {
    fn from(stored: StoredMember) -> Self {
        Self {
            id: stored.id,
            name: stored.name.into_owned(),
            occupant: match stored.occupant {
                StoredOccupant::Person(player) => Occupant::Person(player),
                StoredOccupant::Playback(script) => Occupant::Playback(script.into_owned()),
                StoredOccupant::Former => Occupant::Former,
            },
            role: match stored.role {
                StoredRole::Watcher(why) => Role::Watcher(why),
                StoredRole::Seated { ready } => Role::Seated { ready },
                StoredRole::Playing(play) => Role::Playing(play.into()),
            },
            absent_since: stored.absent_since,
            polled_until: stored.polled_until,
            tab: stored.tab,
            pacer: stored.pacer,
            head_start_ms: stored.head_start_ms,
            earlier_wins: stored.wins,
            is_admitted: false,
            nearby_at: None,
        }
    }
}

impl<'a> From<&'a Play> for StoredPlay<'a> {
    fn from(play: &'a Play) -> Self {
        Self {
            log: Cow::Borrowed(&play.log),
            position: play.position,
            outcome: play.outcome,
            complete_to: play.complete_to,
            outage: play.outage.map(|Outage { from, until, back }| StoredOutage { from, until, back }),
            wait_from: play.wait_from,
            starts_ms: play.starts_ms,
        }
    }
}

impl From<StoredPlay<'_>> for Play {
    fn from(stored: StoredPlay) -> Self {
        Self {
            log: stored.log.into_owned(),
            position: stored.position,
            outcome: stored.outcome,
            complete_to: stored.complete_to,
            outage: stored.outage.map(|StoredOutage { from, until, back }| Outage { from, until, back }),
            wait_from: stored.wait_from,
            starts_ms: stored.starts_ms,
        }
    }
}
