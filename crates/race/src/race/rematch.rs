//! Who goes on from one race to the next, and in which role. A table then adds all that it remembers.

use super::{AskedRematch, Phase, Race};
use crate::{
    Effect, Millis, MoveLog, RaceId, Refusal, Rematch, Watching,
    member::{Member, Occupant, Role},
    places,
};

const REMATCH_MS: Millis = 60 * 60 * 1_000;
/// Races with no table start their tally again after this long a rest.
const EVENING_MS: Millis = 6 * 60 * 60 * 1_000;

impl Race {
    pub(super) fn wins(&self, member: &Member) -> u32 {
        let winners = places::winners(self.standings.as_deref().unwrap_or_default());
        member.earlier_wins + u32::from(winners.iter().any(|line| line.seat == member.id))
    }

    /// Asks for the next race to be opened under this id, with those who go on to it.
    ///
    /// Seats are kept for those still reading the results, so that two quick players cannot start
    /// without them, and the host stays the host.
    pub(super) fn open_rematch(
        &mut self,
        sender: usize,
        id: RaceId,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        if self.phase() != Phase::Ended {
            return Err(Refusal::NotEnded);
        }
        // A rematch that nobody went to expires, and must not block the next for good.
        if self.rematch.is_some_and(|asked| self.now < asked.at + REMATCH_MS) {
            return Ok(());
        }
        let asked_by = self.members[sender].id;
        let mut next = Self::new(id, self.code, self.terms.rematch());
        next.now = self.now;
        next.next_member = self.next_member;
        next.met_as_strangers = self.has_strangers();
        let is_same_evening = Millis::from(self.elapsed()) < EVENING_MS;

        let host = self.rightful_host().map(|host| host.id);
        for member in self.members.iter().filter(|member| member.player().is_some() || member.pacer.is_some())
        {
            let wins = if is_same_evening { self.wins(member) } else { 0 };
            let is_around = [host, Some(asked_by)].contains(&Some(member.id)) || !member.is_gone(self.now);
            let Some(role) = self.role_in_rematch(member, &next, is_around, wins) else { continue };
            let mut carried =
                Member { role, earlier_wins: wins, polled_until: None, tab: 0, ..member.clone() };
            if self.terms.occasion.rules().has_strangers {
                // A quick match that release 0.1.0 stored may hold a typed name.
                carried.name = self.shown_name(member);
            }
            if member.pacer.is_some() {
                carried.occupant = Occupant::Playback(MoveLog::default());
            } else if member.id == asked_by || member.absent_since.is_none() {
                // Nobody is connected to the new race yet.
                carried.absent_since = Some(self.now);
            }
            next.members.push(carried);
        }
        self.rematch = Some(AskedRematch { rematch: Rematch { race: id, asked_by }, at: self.now });
        effects.push(Effect::Open(Box::new(next)));
        Ok(())
    }

    /// What a member starts as in the `next` race. `None` leaves them behind.
    fn role_in_rematch(&self, member: &Member, next: &Self, is_around: bool, wins: u32) -> Option<Role> {
        if member.pacer.is_some() {
            return next.free_seat().is_ok().then_some(Role::Seated { ready: true });
        }
        if self.is_locked_out(member) {
            return is_around.then_some(Role::Watcher(Watching::Locked));
        }
        if !is_around {
            // Somebody who has left may be back for their wins, or to a table that is locked.
            let is_remembered = wins > 0 || (self.terms.locked && member.has_seat());
            return is_remembered.then_some(Role::Watcher(Watching::Absent));
        }
        let role = match member.role {
            Role::Watcher(Watching::Chose) => Role::Watcher(Watching::Chose),
            // They were not in the last race, so nobody waits, but they sit down if they come.
            Role::Watcher(Watching::Absent | Watching::Removed | Watching::NotReady) => {
                Role::Watcher(Watching::Absent)
            }
            Role::Watcher(Watching::CameLate | Watching::TableFull | Watching::Locked)
            | Role::Seated { .. }
            | Role::Playing(_) => next.free_seat().unwrap_or(Role::Watcher(Watching::TableFull)),
        };
        Some(role)
    }
}
