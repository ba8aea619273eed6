//! Who is there: by a socket, by polling, or not at all.

use super::Race;
use crate::{
    Millis, PlayerId, Refusal, Watching,
    member::{Member, Role},
    terms::POLL_PRESENCE_MS,
};

impl Race {
    pub(super) fn claim(&mut self, player: PlayerId, tab: Millis) -> Result<(), Refusal> {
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
        let (index, free_seat, elapsed) = (self.index_of(player)?, self.free_seat(), self.elapsed());
        let member = &mut self.members[index];
        (member.absent_since, member.polled_until) = (None, None);
        match (&mut member.role, free_seat) {
            (Role::Watcher(Watching::Absent), Ok(seat)) => member.role = seat,
            (Role::Playing(play), _) => play.come_back(elapsed),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn poll(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        let member = &self.members[index];
        let has_socket = member.absent_since.is_none() && member.polled_until.is_none();
        if !has_socket {
            self.connect(player)?;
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
        self.polls_lapse().next().is_some()
    }

    pub(super) fn polls_lapse(&self) -> impl Iterator<Item = Millis> {
        self.members.iter().filter_map(|member| member.polled_until)
    }

    pub(super) fn drop_lapsed(&mut self) {
        let has_lapsed = |member: &&mut Member| member.polled_until.is_some_and(|until| until <= self.now);
        self.members.iter_mut().filter(has_lapsed).for_each(|member| member.leave(self.now));
    }
}
