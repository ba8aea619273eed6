//! One race at its table. The race decides a board, and the table remembers; this keeps the two in step.

mod moves;
mod next;
mod opening;
mod orders;
mod people;
mod showing;

use self::moves::Calm;
use super::{Applied, Effect, Phase, Race};
use crate::{Command, Event, Millis, PlayerId, Refusal, table::Table};

/// A race with its table, as a server runs it. It is driven as a [`Race`] is, and an [`Effect::Save`] then asks for
/// both to be stored in one transaction.
///
/// Once the table has gone on to another race, this one holds only a copy of it, which is never stored.
///
/// ```
/// use race::{Code, Command, Event, PlayerId, Race, RaceId, Sitting, Terms, table::Table};
///
/// let race = Race::new(RaceId::from_random(1), Code::from_random(2), Terms::default().led());
/// let table = Table::led(&race, 0);
/// let mut sitting = Sitting::new(race, Some(table));
/// for player in [PlayerId([1; 16]), PlayerId([2; 16])] {
///     sitting.apply(Event::Command(player, Command::Join(None)), 0).answer?;
/// }
/// // The host of a led table watches, unless they ask for a seat.
/// assert_eq!(sitting.scene().counts.seats, 1);
/// # Ok::<(), race::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sitting {
    race: Race,
    table: Option<Table>,
    /// This is dropped at any event but plain moves.
    calm: Option<Calm>,
}

impl Sitting {
    /// Puts a race with the table of its code, if it has one. If they were loaded, apply [`Event::Resumed`] next.
    pub fn new(race: Race, table: Option<Table>) -> Self {
        let mut sitting = Self { race, table, calm: None };
        sitting.update_race();
        sitting.update_table();
        sitting
    }

    /// The race.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The race, without its table.
    pub fn into_race(self) -> Race {
        self.race
    }

    /// The table, while this is the race that it is at. This is the one to store.
    pub fn own_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.race == self.race.id)
    }

    /// The table, if it has gone on to another race. Keep it fresh with [`catch_up`](Self::catch_up).
    pub fn departed_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.race != self.race.id)
    }

    /// Does as [`Race::apply`] does, and keeps the table in step. For a rematch, call
    /// [`open_next`](Self::open_next) instead.
    pub fn apply(&mut self, event: Event, now: Millis) -> Applied {
        if let Event::Command(player, Command::Report(report)) = &event
            && self.take_plain_moves(*player, report, now)
        {
            return Applied { answer: Ok(()), effects: Vec::new() };
        }
        match event {
            Event::Command(_, Command::Rematch(_)) => {
                Applied { answer: Err(Refusal::Outdated), effects: Vec::new() }
            }
            event if self.table.is_none() => self.pass_on(event, now),
            Event::Command(player, command) => self.command(player, command, now),
            Event::Forgotten(player) => self.forget(player, now),
            event => self.pass_on(event, now),
        }
    }

    /// Does as [`Race::apply_freeze`] does.
    pub fn apply_freeze(&mut self, since: Millis, now: Millis) -> Applied {
        self.in_step(|race| race.apply_freeze(since, now))
    }

    fn command(&mut self, player: PlayerId, command: Command, now: Millis) -> Applied {
        match command {
            Command::Join(name) if self.race.member_id(player).is_none() => self.join(player, name, now),
            Command::Rename(_) if self.is_name_fixed(player) => {
                self.change(now, |_, _| Err(Refusal::NotHost))
            }
            Command::Remove(member) => {
                self.change(now, |race, table| orders::remove(race, table, player, member))
            }
            Command::Configure(_) | Command::Lock(_) | Command::GenerateNames(_) => {
                self.change_rules(player, command, now)
            }
            command => self.pass_on(Event::Command(player, command), now),
        }
    }

    /// The rules are the table's, so that a race that is ended early, or locked after its result was stored, hands on
    /// the right ones.
    fn change_rules(&mut self, player: PlayerId, command: Command, now: Millis) -> Applied {
        let mut applied = self.pass_on(Event::Command(player, command), now);
        if let Some(table) = self.table.as_mut().filter(|table| table.race == self.race.id)
            && applied.answer.is_ok()
        {
            table.terms.locked = self.race.terms.locked;
            table.terms.generated_names = self.race.terms.generated_names;
            if self.race.phase() == Phase::Lobby {
                table.terms.settings = self.race.terms.settings;
            }
            table.note_change();
            ask_to_save(&mut applied);
        }
        applied
    }

    fn pass_on(&mut self, event: Event, now: Millis) -> Applied {
        self.in_step(|race| race.apply(event, now))
    }

    /// Lets the race do something, and updates the table if that changed a fact.
    fn in_step(&mut self, act: impl FnOnce(&mut Race) -> Applied) -> Applied {
        self.calm = None;
        let applied = act(&mut self.race);
        if applied.effects.contains(&Effect::Save) {
            self.update_table();
        }
        applied
    }

    /// Brings the race up to `now`, makes a change that it has no event for, and lets it act on that.
    fn change(
        &mut self,
        now: Millis,
        make: impl FnOnce(&mut Race, &mut Table) -> Result<(), Refusal>,
    ) -> Applied {
        let mut applied = self.pass_on(Event::Tick, now);
        applied.answer = match &mut self.table {
            Some(table) => make(&mut self.race, table),
            None => Err(Refusal::NotHost),
        };
        if applied.answer.is_ok() {
            self.update_race();
            applied.effects.extend(self.pass_on(Event::Tick, now).effects);
            self.update_table();
            if self.own_table().is_some() || !self.race.is_saved() {
                ask_to_save(&mut applied);
            }
        }
        applied
    }
}

fn ask_to_save(applied: &mut Applied) {
    if !applied.effects.contains(&Effect::Save) {
        applied.effects.push(Effect::Save);
    }
}
