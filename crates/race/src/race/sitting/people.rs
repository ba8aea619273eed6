//! What a race and its table tell each other about their people.

use std::mem;

use super::{Applied, Race, Sitting};
use crate::{
    Command, Event, Millis, Name, Phase, PlayerId, Refusal, Rematch, Watching,
    member::{Member, Occupant, Role},
    race::{AskedRematch, AtTable},
    table::{Person, Table, Who},
};

/// Whoever only reads an old result gets a number from here up, which no person of the table will ever have.
const FIRST_READER: u32 = 1 << 30;

/// Sets a field, and says whether that changed it.
fn set<T: PartialEq + Copy>(field: &mut T, value: T) -> bool {
    mem::replace(field, value) != value
}

impl Sitting {
    /// Takes a later copy of the table that has gone on from this race.
    pub fn catch_up(&mut self, table: Table) {
        if self.departed_table().is_some_and(|known| known.revision() < table.revision()) {
            self.table = Some(table);
            self.update_race();
            self.race.revision += 1;
        }
    }

    /// The players who have this race's pages open.
    pub fn players_present(&self) -> Vec<PlayerId> {
        let present = self.race.members.iter().filter(|member| member.absent_since.is_none());
        present.filter_map(Member::player).collect()
    }

    /// Notes that these players have an earlier race of the table open, so that a host among them has not gone.
    pub fn note_nearby(&mut self, players: &[PlayerId], now: Millis) -> Applied {
        for member in &mut self.race.members {
            if member.player().is_some_and(|player| players.contains(&player)) {
                member.nearby_at = Some(now);
            }
        }
        self.pass_on(Event::Tick, now)
    }

    pub(super) fn is_name_fixed(&self, player: PlayerId) -> bool {
        let person = self.table.as_ref().and_then(|table| table.person_of(player));
        person.is_some_and(Person::has_fixed_name)
    }

    /// Somebody whom the table knows comes back as they were, and anybody else joins as at any race.
    pub(super) fn join(&mut self, player: PlayerId, name: Option<Name>, now: Millis) -> Applied {
        self.change(now, |race, table| {
            if table.is_closed && race.phase() == Phase::Lobby {
                return Err(Refusal::UnknownRace);
            }
            let Some(person) = table.person_of(player) else {
                return welcome_newcomer(race, table, player, name);
            };
            let mut member = race.returning(person, player);
            if table.host != Some(person.id) {
                race.make_room_for(&member.role)?;
            }
            // They may have chosen their first name since they were last here.
            let has_no_name = person.name == Name::friendly(player) && !person.has_fixed_name();
            if let Some(name) = name.filter(|_| has_no_name && !race.has_strangers()) {
                member.name = race.checked_name(name)?;
            }
            race.insert(member);
            Ok(())
        })
    }

    /// Deleting the host of a led table closes it.
    pub(super) fn forget(&mut self, player: PlayerId, now: Millis) -> Applied {
        self.change(now, |race, table| {
            race.forget(player);
            let Some(id) = table.person_of(player).map(|person| person.id) else { return Ok(()) };
            if table.is_led && table.host == Some(id) {
                super::orders::close(race, table);
            } else {
                table.forget(id);
            }
            Ok(())
        })
    }

    /// Gives the race all that the table decides.
    pub(super) fn update_race(&mut self) {
        let (race, Some(table)) = (&mut self.race, &self.table) else { return };
        let is_here = table.race == race.id;
        race.at_table = Some(AtTable { host: table.host, is_led: table.is_led });
        race.next_member = race.next_member.max(if is_here { table.next_member } else { FIRST_READER });
        for member in &mut race.members {
            let Some(person) = table.person(member.id).filter(|person| person.player() == member.player())
            else {
                continue;
            };
            member.is_admitted = person.is_admitted;
            if person.has_fixed_name() {
                member.name = person.own_name();
            }
            if is_here && race.go.is_none() {
                member.earlier_wins = person.tally.wins;
            }
        }
        if !is_here {
            let asked_by = table.asked_by.or(table.host).filter(|_| table.view_from(race.id).is_open_there);
            let rematch = asked_by.map(|asked_by| Rematch { race: table.race, asked_by });
            race.rematch = rematch.map(|rematch| AskedRematch { rematch, at: race.now });
            return;
        }
        race.terms.locked = table.terms.locked;
        // A stored result keeps only its seats and the host of that time.
        if let Some(host) = table.host.and_then(|host| table.person(host))
            && let Some(player) = host.player()
            && race.member(host.id).is_none()
        {
            race.insert(race.returning(host, player));
        }
    }

    /// Gives the table all that has happened at the race.
    pub(super) fn update_table(&mut self) {
        let race = &mut self.race;
        let Some(table) = self.table.as_mut().filter(|table| table.race == race.id && !table.is_closed)
        else {
            return;
        };
        for index in 0..race.members.len() {
            if table.person(race.members[index].id).is_none()
                && let Some(person) = race.as_person(&race.members[index])
            {
                table.add(person, |id| race.member(id).is_some());
            }
        }
        let is_dropped_pacer =
            |person: &&Person| person.player().is_none() && race.member(person.id).is_none();
        while let Some(pacer) = table.people.iter().find(is_dropped_pacer) {
            table.forget(pacer.id);
        }
        if table.host.is_none() {
            table.host = table
                .people
                .iter()
                .find(|person| person.player().is_some() && !person.is_removed)
                .map(|person| person.id);
        }
        let mut has_changed = set(&mut table.next_member, race.next_member);
        let host = table.host;
        for member in &mut race.members {
            if let Some(person) = table.person_mut(member.id) {
                has_changed |= update_person(person, member, host == Some(member.id));
            }
        }
        if has_changed {
            table.note_change();
        }
        race.at_table = Some(AtTable { host, is_led: table.is_led });
        if let (Some(go), Some(standings)) = (race.go, &race.standings) {
            table.count_race(go, race.terms.settings.size, standings);
        }
    }
}

fn welcome_newcomer(
    race: &mut Race,
    table: &Table,
    player: PlayerId,
    name: Option<Name>,
) -> Result<(), Refusal> {
    race.handle_command(player, Command::Join(name), &mut Vec::new())?;
    let is_to_lead = table.is_led && table.host.is_none() && !table.is_closed;
    if is_to_lead && let Some(host) = race.members.last_mut() {
        host.role = Role::Watcher(Watching::Chose);
    }
    Ok(())
}

/// Brings a person up to date with their part in the race, and says whether that changed them.
fn update_person(person: &mut Person, member: &mut Member, is_host: bool) -> bool {
    let mut has_changed = false;
    // At an open table that is not locked, somebody who was removed may sit down again.
    if person.is_removed && matches!(member.role, Role::Seated { .. }) {
        person.is_removed = false;
        member.name = person.name.clone();
        has_changed = true;
    }
    if person.is_removed {
        return has_changed;
    }
    if person.name != member.name {
        person.name = member.name.clone();
        has_changed = true;
    }
    member.is_admitted = person.is_admitted || member.has_seat() || is_host;
    has_changed |= set(&mut person.is_admitted, member.is_admitted);
    has_changed |= set(&mut person.prefers_watching, member.role == Role::Watcher(Watching::Chose));
    has_changed |= set(&mut person.head_start_ms, member.head_start_ms);
    has_changed
}

impl Race {
    /// A member as a table first knows them. It keeps no ghost, and nobody who has deleted their data.
    fn as_person(&self, member: &Member) -> Option<Person> {
        let who = member.player().map(Who::Player).or(member.pacer.map(Who::Pacer))?;
        let mut person = Person::new(member.id, who, member.name.clone());
        // A group from before tables brings its wins along.
        person.tally.wins = member.earlier_wins;
        Some(person)
    }

    /// The member that a person of the table is if they come now.
    pub(super) fn returning(&self, person: &Person, player: PlayerId) -> Member {
        let role = if person.is_removed {
            Role::Watcher(Watching::Removed)
        } else if person.prefers_watching {
            Role::Watcher(Watching::Chose)
        } else if self.terms.locked && !person.is_admitted {
            Role::Watcher(Watching::Locked)
        } else {
            self.role_of_comer()
        };
        let mut member =
            Member::new(person.id, person.own_name(), Occupant::Person(player), role, Some(self.now));
        member.head_start_ms = person.head_start_ms;
        member.is_admitted = person.is_admitted;
        member
    }

    /// Adds a member in their place, unless their number is there already.
    fn insert(&mut self, member: Member) {
        if let Err(index) = self.position_of(member.id) {
            self.members.insert(index, member);
        }
    }
}
