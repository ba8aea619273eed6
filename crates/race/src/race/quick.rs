//! A quick match's lobby, in which to be there is to be ready.

use super::Race;
use crate::{Millis, PlayerId, Refusal, member::Role};

/// How long two players wait for a third and a fourth.
const GATHER_MS: Millis = 3_000;
/// How long a seat is kept for a player who is on their way to it, or has dropped.
const HELD_MS: Millis = 8_000;

impl Race {
    pub(super) fn seek(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_lobby()?;
        if let Ok(sender) = self.index_of(player) {
            return self.sit(sender, true);
        }
        if self.terms.locked {
            return Err(Refusal::TableLocked);
        }
        self.free_seat()?;
        self.join(player, None)
    }

    pub(super) fn gathering_deadlines(&self) -> impl Iterator<Item = Millis> {
        self.members
            .iter()
            .filter_map(|member| Some(member.absent_since? + HELD_MS))
            .chain(self.gathers_until)
    }

    pub(super) fn gather(&mut self) {
        self.members.retain(|member| member.absent_since.is_none_or(|since| self.now < since + HELD_MS));
        for seat in self.members.iter_mut().filter(|member| member.has_seat()) {
            seat.role = Role::Seated { ready: seat.absent_since.is_none() };
        }
        self.gathers_until =
            self.has_enough_ready().then(|| self.gathers_until.unwrap_or(self.now + GATHER_MS));
        let is_full = self.free_seat().is_err();
        if self.gathers_until.is_some_and(|until| is_full || until <= self.now)
            && self.seats().all(|seat| seat.is_ready())
        {
            self.start_countdown();
        }
    }
}
