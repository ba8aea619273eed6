//! How a table goes on to its next race.

use super::{Effect, Sitting};
use crate::{MemberId, Millis, Phase, PlayerId, RaceId, Refusal, Watching, member::Role, table::Table};

impl Sitting {
    /// Opens the table's next race under this id, and hands the table on to it. It gives `None` if the table has gone
    /// on already. A race that had no table gets one here.
    ///
    /// Store the new sitting, then run it. If it cannot be stored, go back to a copy of this one from before the call.
    pub fn open_next(&mut self, player: PlayerId, id: RaceId, now: Millis) -> Result<Option<Self>, Refusal> {
        let sender = self.race.index_of(player)?;
        if self.race.phase() != Phase::Ended {
            return Err(Refusal::NotEnded);
        }
        if self.table.as_ref().is_some_and(|table| table.is_closed) {
            return Err(Refusal::UnknownRace);
        }
        if self.departed_table().is_some() {
            return Ok(None);
        }
        if self.race.is_led() {
            self.race.require_host(sender)?;
        }
        self.race.now = self.race.now.max(now);
        if self.table.is_none() {
            self.table = Some(Table::open(&self.race, now));
            self.update_table();
        }

        let mut effects = Vec::new();
        self.race.rematch = None;
        self.race.open_rematch(sender, id, &mut effects)?;
        let (Some(Effect::Open(race)), Some(table)) = (effects.pop(), &mut self.table) else {
            return Err(Refusal::NotEnded);
        };
        table.go_on_to(id, Some(self.race.members[sender].id));
        let mut race = *race;
        race.terms = table.terms.clone();
        // The table remembers those who have left, so the race need not.
        let is_wanted = |id: MemberId| table.host == Some(id);
        race.members.retain(|member| !member.is_gone(now) || is_wanted(member.id));
        let mut free = race.terms.most_seats;
        for member in &mut race.members {
            let is_removed = table.person(member.id).is_some_and(|person| person.is_removed);
            if is_removed && (table.is_led || table.terms.locked) {
                member.role = Role::Watcher(Watching::Removed);
            } else if member.has_seat() && free == 0 {
                member.role = Role::Watcher(Watching::TableFull);
            }
            free -= usize::from(member.has_seat());
        }
        let next = Self::new(race, Some(table.clone()));
        self.update_race();
        self.race.revision += 1;
        Ok(Some(next))
    }
}
