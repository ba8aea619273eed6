//! What a host may do.

use super::Race;
use crate::{
    Level, MOST_PACERS, MemberId, MoveLog, Refusal, Settings, Watching,
    member::{Member, Occupant, Role},
};

impl Race {
    /// Whose table it is: the one whom the table names, or else the earliest comer.
    pub(super) fn rightful_host(&self) -> Option<&Member> {
        let named = self.at_table.and_then(|table| self.member(table.host?));
        named.or_else(|| self.members.iter().find(|member| member.player().is_some()))
    }

    /// At an open table, the earliest comer who is still around stands in for a host who has gone. A host who comes
    /// back is host again. At a led table nobody stands in.
    pub(super) fn host(&self) -> Option<MemberId> {
        if !self.terms.occasion.rules().has_host {
            return None;
        }
        if let Some(table) = self.at_table.filter(|table| table.is_led) {
            return table.host;
        }
        let rightful = self.rightful_host()?;
        let is_around = |member: &&Member| member.hosts_until().is_none_or(|until| self.now < until);
        let people = self.members.iter().filter(|member| member.player().is_some());
        Some([rightful].into_iter().chain(people).find(is_around).unwrap_or(rightful).id)
    }

    pub(super) fn require_host(&self, sender: usize) -> Result<(), Refusal> {
        if self.host() != Some(self.members[sender].id) {
            return Err(Refusal::NotHost);
        }
        Ok(())
    }

    pub(super) fn configure(&mut self, sender: usize, settings: Settings) -> Result<(), Refusal> {
        self.require_host(sender)?;
        if settings != self.terms.settings {
            self.require_lobby()?;
            let settings = settings.checked()?;
            if self.seats().any(|seat| seat.head_start_ms >= settings.time_limit_ms) {
                return Err(Refusal::BadHeadStart);
            }
            self.terms.settings = settings;
            self.members.iter_mut().for_each(Member::clear_ready);
            self.deal = self.deal.take().filter(|deal| self.fits_settings(deal));
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, sender: usize, seat: MemberId) -> Result<(), Refusal> {
        self.require_host(sender)?;
        self.require_lobby()?;
        self.members.retain(|member| member.id != seat || member.is_person());
        for member in self.members.iter_mut().filter(|member| member.id == seat && member.has_seat()) {
            member.role = Role::Watcher(Watching::Removed);
        }
        Ok(())
    }

    pub(super) fn seat_pacers(&mut self, sender: usize, levels: &[Level]) -> Result<(), Refusal> {
        self.require_host(sender)?;
        self.require_lobby()?;
        if levels.len() > MOST_PACERS {
            return Err(Refusal::TooManyPacers);
        }
        if self.seats().filter(|seat| seat.pacer.is_none()).count() + levels.len() > self.terms.most_seats {
            return Err(Refusal::TableFull);
        }
        // Those that stay keep their wins and head starts.
        let mut missing = levels.to_vec();
        let mut stays =
            |level| missing.iter().position(|&wanted| wanted == level).map(|at| missing.remove(at));
        self.members.retain(|member| member.pacer.is_none_or(|level| stays(level).is_some()));
        for level in missing {
            let seat = self.add_member(
                level.name(),
                Occupant::Playback(MoveLog::default()),
                Role::Seated { ready: true },
            );
            seat.pacer = Some(level);
        }
        Ok(())
    }

    pub(super) fn give_head_start(&mut self, sender: usize, seat: MemberId, ms: u32) -> Result<(), Refusal> {
        self.require_host(sender)?;
        self.require_lobby()?;
        if ms >= self.terms.settings.time_limit_ms {
            return Err(Refusal::BadHeadStart);
        }
        let member = self.members.iter_mut().find(|member| member.id == seat && member.has_seat());
        let member = member.ok_or(Refusal::NoSeat)?;
        if member.head_start_ms != ms {
            member.head_start_ms = ms;
            self.members.iter_mut().for_each(Member::clear_ready);
        }
        Ok(())
    }

    /// A watcher keeps a head start for when they sit down again. The host can neither see nor change it, so it
    /// gives way to a time limit that it would use up.
    pub(super) fn drop_overlong_head_starts(&mut self) {
        for member in &mut self.members {
            if member.head_start_ms >= self.terms.settings.time_limit_ms {
                member.head_start_ms = 0;
            }
        }
    }

    pub(super) fn lock(&mut self, sender: usize, locked: bool) -> Result<(), Refusal> {
        self.require_host(sender)?;
        self.terms.locked = locked;
        Ok(())
    }

    pub(super) fn generate_names(&mut self, sender: usize, wanted: bool) -> Result<(), Refusal> {
        self.require_host(sender)?;
        self.require_lobby()?;
        self.terms.generated_names = wanted;
        Ok(())
    }

    pub(super) fn start_early(&mut self, sender: usize) -> Result<(), Refusal> {
        self.require_host(sender)?;
        if self.go.is_some() {
            return Ok(());
        }
        let has_enough =
            if self.is_led() { self.seats().any(Member::is_person) } else { self.has_enough_ready() };
        if !has_enough {
            return Err(Refusal::TooFewReady);
        }
        if self.deal.is_none() {
            return Err(Refusal::StillDealing);
        }
        if self.is_led() {
            for seat in self.members.iter_mut().filter(|member| member.has_seat()) {
                seat.role = Role::Seated { ready: true };
            }
        }
        self.start_countdown();
        Ok(())
    }
}
