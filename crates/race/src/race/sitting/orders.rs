//! What a host may do to a table.

use super::{Applied, Race, Sitting};
use crate::{
    MemberId, Millis, Name, Outcome, Phase, PlayerId, Refusal, Settings, Watching,
    member::Role,
    table::{Order, Person, SERIES_LENGTHS, Table},
};

impl Sitting {
    /// Takes an order for the table. Treat the answer as that of [`apply`](Self::apply).
    pub fn order(&mut self, player: PlayerId, order: Order, now: Millis) -> Applied {
        self.change(now, |race, table| {
            if table.race != race.id {
                return Err(Refusal::AlreadyStarted);
            }
            let sender = race.index_of(player)?;
            if !matches!(order, Order::Wear(_)) {
                race.require_host(sender)?;
            }
            carry_out(order, race.members[sender].id, race, table)?;
            table.note_change();
            Ok(())
        })
    }

    /// The table, for its host to make [the sheet](Table::sheet) of.
    pub fn table_for_host(&self, player: PlayerId) -> Result<&Table, Refusal> {
        self.race.require_host(self.race.index_of(player)?)?;
        self.table.as_ref().ok_or(Refusal::NotHost)
    }
}

fn carry_out(order: Order, sender: MemberId, race: &mut Race, table: &mut Table) -> Result<(), Refusal> {
    let is_for_any_table = matches!(order, Order::Wear(_) | Order::Series(_) | Order::ClearScore);
    if !is_for_any_table && !table.is_led {
        return Err(Refusal::NotHost);
    }
    match order {
        Order::Wear(token) => player_at(table, sender)?.token = Some(token),
        Order::Series(races) => {
            race.require_lobby()?;
            if races.is_some_and(|races| !SERIES_LENGTHS.contains(&races)) {
                return Err(Refusal::Unreadable);
            }
            table.set_series(races);
        }
        Order::ClearScore => {
            race.require_lobby()?;
            table.begin_score();
            table.score.rounds.clear();
        }
        Order::EndNow => {
            if matches!(race.phase(), Phase::Lobby | Phase::Countdown) {
                return Err(Refusal::BeforeGo);
            }
            race.end_at(race.elapsed());
        }
        Order::Rename(member, name) => {
            let name = race.checked_name(name)?;
            let person = player_at(table, member)?;
            person.name = name;
            person.is_named_by_host = member != sender;
            if let Some(member) = race.member_mut(member) {
                member.name = person.own_name();
            }
        }
        Order::Readmit(member) => readmit(race, player_at(table, member)?),
        Order::HandOn(member) => {
            let heir = player_at(table, member)?;
            if heir.is_removed {
                return Err(Refusal::NoSeat);
            }
            heir.is_admitted = true;
            heir.is_named_by_host = false;
            table.host = Some(member);
        }
        Order::Close => close(race, table),
    }
    Ok(())
}

/// The person of this number, unless there is none or it is a pacer.
fn player_at(table: &mut Table, member: MemberId) -> Result<&mut Person, Refusal> {
    table.person_mut(member).filter(|person| person.player().is_some()).ok_or(Refusal::NoSeat)
}

/// The host of an open table can remove somebody in the lobby, and that of a led one at any time.
pub(super) fn remove(
    race: &mut Race,
    table: &mut Table,
    host: PlayerId,
    member: MemberId,
) -> Result<(), Refusal> {
    let sender = race.index_of(host)?;
    race.require_host(sender)?;
    let is_led = table.is_led && table.race == race.id;
    let is_other = race.members[sender].id != member;
    let person = table.person_mut(member).filter(|_| is_other);
    let Some((player, person)) = person.and_then(|person| Some((person.player()?, person))) else {
        return race.remove(sender, member);
    };
    if !is_led {
        race.require_lobby()?;
    }
    person.is_removed = true;
    person.is_admitted = false;
    if is_led {
        // The name may be why they were removed, so it does not come back with them.
        person.name = Name::friendly(player);
        person.is_named_by_host = false;
    }
    table.note_change();
    let is_running = race.ending.is_none();
    match race.member_mut(member).map(|member| &mut member.role) {
        Some(Role::Playing(play)) if is_running => drop(play.outcome.get_or_insert(Outcome::GaveUp)),
        Some(Role::Playing(_)) | None => {}
        Some(role) => *role = Role::Watcher(Watching::Removed),
    }
    Ok(())
}

fn readmit(race: &mut Race, person: &mut Person) {
    if !person.is_removed {
        return;
    }
    person.is_removed = false;
    person.is_admitted = true;
    let role = race.role_of_comer();
    if let Some(member) = race.member_mut(person.id).filter(|member| !member.has_seat()) {
        member.role = role;
    }
}

/// A race that is under way ends and is placed, so that no move is lost.
pub(super) fn close(race: &mut Race, table: &mut Table) {
    table.close();
    if race.phase() == Phase::Lobby {
        race.members.clear();
    } else {
        race.end_at(race.elapsed().max(Settings::SHORTEST_MS));
    }
}

impl Race {
    /// Lowers the time limit to this time from GO, unless the race ends by then anyway.
    fn end_at(&mut self, time: u32) {
        if self.ending.is_none() && time < self.deadline() {
            self.terms.settings.time_limit_ms = time;
        }
    }
}
