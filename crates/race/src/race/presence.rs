//! Who is there: by a socket, by polling, or not at all.

use super::Race;
use crate::{Millis, PlayerId, Refusal, Watching, member::Role, play::Play, terms::POLL_PRESENCE_MS};

impl Race {
    pub(super) fn claim_seat(&mut self, player: PlayerId, tab: Millis) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        let member = &mut self.members[index];
        if tab < member.tab {
            return Err(Refusal::Replaced);
        }
        // A stamp from the future would lock out every later tab.
        member.tab = tab.min(self.now);
        Ok(())
    }

    pub(super) fn connect(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        self.make_present(index, Play::come_back_by_socket);
        Ok(())
    }

    fn make_present(&mut self, index: usize, come_back: fn(&mut Play, u32)) {
        let free_seat = self.free_seat();
        let elapsed = self.elapsed();
        let is_backlog = self.is_reading_backlog();
        let member = &mut self.members[index];
        member.absent_since = None;
        member.polled_until = None;
        match (&mut member.role, free_seat) {
            (Role::Watcher(Watching::Absent), Ok(seat)) => member.role = seat,
            (Role::Playing(play), _) if !is_backlog => come_back(play, elapsed),
            _ => {}
        }
    }

    pub(super) fn poll(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        if !self.members[index].has_socket() {
            self.make_present(index, Play::come_back);
            self.members[index].polled_until = Some(self.now + POLL_PRESENCE_MS);
        }
        Ok(())
    }

    pub(super) fn disconnect(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        self.members[index].leave(self.now);
        Ok(())
    }

    /// Whether anybody is present by polling.
    pub fn is_polled(&self) -> bool {
        self.poll_expiries().next().is_some()
    }

    pub(super) fn poll_expiries(&self) -> impl Iterator<Item = Millis> {
        self.members.iter().filter_map(|member| member.polled_until)
    }

    pub(super) fn drop_expired_polls(&mut self) {
        for member in &mut self.members {
            if member.polled_until.is_some_and(|until| until <= self.now) {
                member.leave(self.now);
            }
        }
    }
}
