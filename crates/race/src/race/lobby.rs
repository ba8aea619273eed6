//! Who is at the table, and how they come to start.

use super::{Phase, Race};
use crate::{
    ABSENCE_MS, COUNTDOWN_MS, Deal, MemberId, Millis, MoveLog, Name, PlayerId, Refusal, Watching,
    member::{Member, Occupant, Role},
    play::Play,
};

/// Whoever is there plays at a led table, so a seat in its lobby is kept only for as long as a reload takes.
const LED_ABSENCE_MS: Millis = 10_000;

impl Race {
    pub(super) fn require_lobby(&self) -> Result<(), Refusal> {
        if self.go.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        Ok(())
    }

    /// The role that a newcomer would have in a seat, or why there is no seat for one.
    pub(super) fn free_seat(&self) -> Result<Role, Refusal> {
        self.require_lobby()?;
        if self.seats().count() >= self.terms.most_seats {
            return Err(Refusal::TableFull);
        }
        Ok(Role::Seated { ready: false })
    }

    pub(super) fn add_member(&mut self, name: Name, occupant: Occupant, role: Role) -> &mut Member {
        let absent_since = matches!(occupant, Occupant::Person(_)).then_some(self.now);
        let id = MemberId(self.next_member);
        self.next_member += 1;
        self.members.push_mut(Member::new(id, name, occupant, role, absent_since))
    }

    /// Whether this is a quick match, or a table that began as one.
    pub(super) fn has_strangers(&self) -> bool {
        self.met_as_strangers || self.terms.occasion.rules().has_strangers
    }

    pub(super) fn join(&mut self, player: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
        // Whoever watched an attempt would see the board.
        if let Some(day) = self.terms.occasion.rules().sealed_on
            && self.next_member > 0
            && self.now < day.ends_at()
        {
            return Err(Refusal::DailySealed);
        }
        // An app brings its player's name to every race unasked, and they typed it for friends.
        let name = match name.filter(|_| !self.has_strangers()) {
            Some(name) => self.checked_name(name)?,
            None => Name::friendly(player),
        };
        let role = if self.terms.locked { Role::Watcher(Watching::Locked) } else { self.role_of_comer() };
        self.make_room_for(&role)?;
        self.add_member(name, Occupant::Person(player), role);
        Ok(())
    }

    /// The role of somebody who comes now, and whom no lock keeps out.
    pub(super) fn role_of_comer(&self) -> Role {
        let why = if self.go.is_some() { Watching::CameLate } else { Watching::TableFull };
        self.free_seat().unwrap_or(Role::Watcher(why))
    }

    /// At the limit on watchers, one who has left makes way.
    pub(super) fn make_room_for(&mut self, role: &Role) -> Result<(), Refusal> {
        let watchers = self.members.len() - self.seats().count();
        // A seat can be given up to watch, so the two together have a limit too.
        let is_full = self.members.len() >= self.terms.most_seats + self.terms.most_watchers;
        if is_full || (matches!(role, Role::Watcher(_)) && watchers >= self.terms.most_watchers) {
            let host = self.at_table.and_then(|table| table.host);
            let has_left = |member: &Member| !member.has_seat() && member.is_gone(self.now);
            let left = self.members.iter().rposition(|member| has_left(member) && Some(member.id) != host);
            self.members.remove(left.ok_or(Refusal::TooManyWatchers)?);
        }
        Ok(())
    }

    pub(super) fn seat_playback(&mut self, name: Name, script: MoveLog) -> Result<(), Refusal> {
        self.free_seat()?;
        self.add_member(name, Occupant::Playback(script), Role::Seated { ready: true });
        Ok(())
    }

    pub(super) fn rename(&mut self, sender: usize, name: Name) -> Result<(), Refusal> {
        if self.phase() == Phase::Ended {
            return Err(Refusal::AlreadyStarted);
        }
        let name = self.checked_name(name)?;
        // A name that is hidden now would be shown whenever a stranger, as host, chose to.
        if self.has_strangers() && self.terms.generated_names {
            return Ok(());
        }
        self.members[sender].name = name;
        Ok(())
    }

    pub(super) fn checked_name(&self, name: Name) -> Result<Name, Refusal> {
        if name.chars() > self.terms.most_name_chars {
            return Err(Refusal::NameTooLong);
        }
        Ok(name)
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
            self.require_lobby()?;
            if self.is_locked_out(&self.members[sender]) {
                return Err(Refusal::TableLocked);
            }
            self.members[sender].role = if sit { self.free_seat()? } else { Role::Watcher(Watching::Chose) };
        }
        Ok(())
    }

    pub(super) fn is_locked_out(&self, member: &Member) -> bool {
        use Watching::*;
        let is_outsider = matches!(member.role, Role::Watcher(Locked | Removed | CameLate | TableFull));
        let is_closed = self.terms.locked || (self.is_led() && member.role == Role::Watcher(Removed));
        is_closed && is_outsider && !member.is_admitted && self.host() != Some(member.id)
    }

    pub(super) fn fits_settings(&self, deal: &Deal) -> bool {
        deal.board.size() == self.terms.settings.size && deal.shuffle == self.terms.settings.shuffle
    }

    /// A deal that was asked for under other settings is let go.
    pub(super) fn take_deal(&mut self, deal: Deal) {
        if self.deal.is_none() && self.fits_settings(&deal) {
            self.deal = Some(deal);
        }
    }

    pub(super) fn has_enough_ready(&self) -> bool {
        let ready = || self.seats().filter(|seat| seat.is_ready());
        ready().count() >= self.terms.least_seats && ready().any(Member::is_person)
    }

    pub(super) fn advance_lobby(&mut self) {
        self.drop_overlong_head_starts();
        let kept_ms = self.seat_kept_ms();
        for seat in self.members.iter_mut().filter(|member| member.has_seat()) {
            if seat.absent_since.is_some_and(|since| since + kept_ms <= self.now) {
                seat.role = Role::Watcher(Watching::Absent);
            }
        }
        if self.at_table.is_some() {
            self.seat_those_in_line();
        }
        if !self.is_led() && self.has_enough_ready() && self.seats().all(Member::is_ready) {
            self.start_countdown();
        }
    }

    fn seat_kept_ms(&self) -> Millis {
        if self.is_led() { LED_ABSENCE_MS } else { ABSENCE_MS }
    }

    /// When somebody who is away loses their seat, their place among the watchers, or the host's role.
    pub(super) fn lobby_deadlines(&self) -> impl Iterator<Item = Millis> {
        let seats = self.seats().filter_map(|seat| Some(seat.absent_since? + self.seat_kept_ms()));
        seats.chain(self.members.iter().flat_map(|member| [member.gone_at(), member.hosts_until()]).flatten())
    }

    /// Whether a member is there, and waits for nothing but a free seat.
    pub(super) fn is_in_line(&self, member: &Member) -> bool {
        let wants_seat = match member.role {
            Role::Watcher(Watching::TableFull | Watching::Absent) => true,
            // Nobody presses anything at a led table, so to unlock it lets in those who were kept out.
            Role::Watcher(Watching::Locked) => self.is_led(),
            _ => false,
        };
        wants_seat && member.absent_since.is_none() && !self.is_locked_out(member)
    }

    fn seat_those_in_line(&mut self) {
        let mut free = self.terms.most_seats.saturating_sub(self.seats().count());
        for index in 0..self.members.len() {
            if !self.is_in_line(&self.members[index]) {
                continue;
            }
            let role =
                if free > 0 { Role::Seated { ready: false } } else { Role::Watcher(Watching::TableFull) };
            self.members[index].role = role;
            free = free.saturating_sub(1);
        }
    }

    pub(super) fn start_countdown(&mut self) {
        let Some(deal) = &self.deal else { return };
        let longest = self.seats().filter(|seat| seat.is_ready()).map(|seat| seat.head_start_ms).max();
        for member in self.members.iter_mut().filter(|member| member.has_seat()) {
            if !member.is_ready() {
                member.role = Role::Watcher(Watching::NotReady);
                continue;
            }
            let starts_ms = longest.unwrap_or(0) - member.head_start_ms;
            member.role = Role::Playing(Play::new(deal.board, starts_ms));
            if let Some(level) = member.pacer {
                let seed = (self.now as u64) << 8 ^ u64::from(member.id.0);
                let script = level.script(deal.board, seed);
                member.occupant = Occupant::Playback(script.delayed(0, starts_ms.into()));
            }
        }
        self.go = Some(self.now + COUNTDOWN_MS);
    }
}
