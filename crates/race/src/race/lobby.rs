//! Who is at the table, and how they come to start.

use super::{Phase, Race};
use crate::{
    COUNTDOWN_MS, Deal, Effect, MemberId, MoveLog, Name, PlayerId, RaceId, Refusal, Rematch, Settings,
    Watching,
    member::{Member, Occupant, Role},
    play::Play,
};

const REMATCH_MS: crate::Millis = 60 * 60 * 1_000;

impl Race {
    /// The earliest comer who is still around. A host who comes back is host again.
    pub(super) fn host(&self) -> Option<MemberId> {
        let people = || self.members.iter().filter(|member| member.player().is_some());
        people().find(|member| !member.is_gone(self.now)).or_else(|| people().next()).map(|host| host.id)
    }

    fn in_lobby(&self) -> Result<(), Refusal> {
        self.go.is_none().then_some(()).ok_or(Refusal::AlreadyStarted)
    }

    fn as_host(&self, sender: usize) -> Result<(), Refusal> {
        (self.host() == Some(self.members[sender].id)).then_some(()).ok_or(Refusal::NotHost)
    }

    pub(super) fn free_seat(&self) -> Result<Role, Refusal> {
        self.in_lobby()?;
        (self.seats().count() < self.terms.most_seats)
            .then_some(Role::Seated { ready: false })
            .ok_or(Refusal::TableFull)
    }

    fn add(&mut self, name: Name, occupant: Occupant, role: Role) {
        let absent_since = matches!(occupant, Occupant::Person(_)).then_some(self.now);
        self.members.push(Member::new(MemberId(self.next_member), name, occupant, role, absent_since));
        self.next_member += 1;
    }

    pub(super) fn join(&mut self, player: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
        let name = name.map_or(Ok(Name::friendly(player)), |name| self.checked(name))?;
        let why = if self.go.is_some() { Watching::CameLate } else { Watching::TableFull };
        let role = self.free_seat().unwrap_or(Role::Watcher(why));
        let watchers = self.members.len() - self.seats().count();
        // A seat can be given up to watch, so the two together have a limit too.
        let is_full = self.members.len() >= self.terms.most_seats + self.terms.most_watchers;
        if is_full || matches!(role, Role::Watcher(_)) && watchers >= self.terms.most_watchers {
            let left = self.members.iter().rposition(|member| !member.has_seat() && member.is_gone(self.now));
            self.members.remove(left.ok_or(Refusal::TooManyWatchers)?);
        }
        self.add(name, Occupant::Person(player), role);
        Ok(())
    }

    pub(super) fn seat_playback(&mut self, name: Name, script: MoveLog) -> Result<(), Refusal> {
        self.free_seat()?;
        self.add(name, Occupant::Playback(script), Role::Seated { ready: true });
        Ok(())
    }

    pub(super) fn rename(&mut self, sender: usize, name: Name) -> Result<(), Refusal> {
        if self.phase() == Phase::Ended {
            return Err(Refusal::AlreadyStarted);
        }
        self.members[sender].name = self.checked(name)?;
        Ok(())
    }

    fn checked(&self, name: Name) -> Result<Name, Refusal> {
        (name.chars() <= self.terms.most_name_chars).then_some(name).ok_or(Refusal::NameTooLong)
    }

    pub(super) fn set_ready(&mut self, sender: usize, wanted: bool) -> Result<(), Refusal> {
        match &mut self.members[sender].role {
            Role::Seated { ready } => *ready = wanted,
            Role::Playing(_) if wanted => {}
            Role::Playing(_) => return Err(Refusal::AlreadyStarted),
            Role::Watcher(_) => return Err(Refusal::NoSeat),
        }
        Ok(())
    }

    pub(super) fn sit(&mut self, sender: usize, sit: bool) -> Result<(), Refusal> {
        if self.members[sender].has_seat() != sit {
            self.in_lobby()?;
            self.members[sender].role = if sit { self.free_seat()? } else { Role::Watcher(Watching::Chose) };
        }
        Ok(())
    }

    pub(super) fn configure(&mut self, sender: usize, settings: Settings) -> Result<(), Refusal> {
        self.as_host(sender)?;
        if settings != self.terms.settings {
            self.in_lobby()?;
            self.terms.settings = settings.checked()?;
            self.members.iter_mut().for_each(Member::clear_ready);
            self.deal = self.deal.take().filter(|deal| self.fits(deal));
        }
        Ok(())
    }

    fn fits(&self, deal: &Deal) -> bool {
        (deal.board.size(), deal.shuffle) == (self.terms.settings.size, self.terms.settings.shuffle)
    }

    /// A deal that was asked for under other settings is let go.
    pub(super) fn take_deal(&mut self, deal: Deal) {
        if self.deal.is_none() && self.fits(&deal) {
            self.deal = Some(deal);
        }
    }

    pub(super) fn remove(&mut self, sender: usize, seat: MemberId) -> Result<(), Refusal> {
        self.as_host(sender)?;
        self.in_lobby()?;
        self.members.retain(|member| member.id != seat || member.is_person());
        for member in self.members.iter_mut().filter(|member| member.id == seat && member.has_seat()) {
            member.role = Role::Watcher(Watching::Removed);
        }
        Ok(())
    }

    fn has_enough_ready(&self) -> bool {
        let ready = || self.seats().filter(|seat| seat.is_ready());
        ready().count() >= self.terms.least_seats && ready().any(Member::is_person)
    }

    pub(super) fn start_early(&mut self, sender: usize) -> Result<(), Refusal> {
        self.as_host(sender)?;
        match self.go {
            Some(_) => Ok(()),
            None if !self.has_enough_ready() => Err(Refusal::TooFewReady),
            None if self.deal.is_none() => Err(Refusal::StillDealing),
            None => {
                self.start_countdown();
                Ok(())
            }
        }
    }

    pub(super) fn advance_lobby(&mut self) {
        for member in self.members.iter_mut().filter(|member| member.has_seat() && member.is_gone(self.now)) {
            member.role = Role::Watcher(Watching::Absent);
        }
        if self.has_enough_ready() && self.seats().all(Member::is_ready) {
            self.start_countdown();
        }
    }

    fn start_countdown(&mut self) {
        let Some(deal) = &self.deal else { return };
        for member in self.members.iter_mut().filter(|member| member.has_seat()) {
            member.role = if member.is_ready() {
                Role::Playing(Play::new(deal.board))
            } else {
                Role::Watcher(Watching::NotReady)
            };
        }
        self.go = Some(self.now + COUNTDOWN_MS);
    }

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
        if self.rematch.is_some_and(|(_, asked_at)| self.now < asked_at + REMATCH_MS) {
            return Ok(());
        }
        let asked_by = self.members[sender].id;
        let mut next = Self::new(id, self.code, self.terms.clone());
        (next.now, next.next_member) = (self.now, self.next_member);
        let people = self.members.iter().filter(|member| member.player().is_some());
        let kept = |&(nth, member): &(usize, &Member)| {
            nth == 0 || member.id == asked_by || !member.is_gone(self.now)
        };
        for (_, member) in people.enumerate().filter(kept) {
            let role = match member.role {
                Role::Watcher(Watching::Chose) => Role::Watcher(Watching::Chose),
                // They were not in the last race, so nobody waits, but they sit down if they come.
                Role::Watcher(Watching::Absent | Watching::Removed | Watching::NotReady) => {
                    Role::Watcher(Watching::Absent)
                }
                _ => next.free_seat().unwrap_or(Role::Watcher(Watching::TableFull)),
            };
            let (name, occupant) = (member.name.clone(), member.occupant.clone());
            let absent_since = member.absent_since.filter(|_| member.id != asked_by).or(Some(self.now));
            next.members.push(Member::new(member.id, name, occupant, role, absent_since));
        }
        self.rematch = Some((Rematch { race: id, asked_by }, self.now));
        effects.push(Effect::Open(Box::new(next)));
        Ok(())
    }
}
