//! What a race needs in order to outlive its process, and then its players.

use puzzle::Board;

use super::{Phase, Race};
use crate::{
    MemberId, Millis, Name, PlayerId, RETURN_MS, RatingChange, Standing, Terms,
    member::{Occupant, Role},
};

/// A person's part in a race that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// This is `None` if they have deleted their data.
    pub player: Option<PlayerId>,
    /// The name that the race showed, which may be a generated one.
    pub name: Name,
    /// Their line in the result, without its route.
    pub standing: Standing,
}

impl Race {
    /// The rules that it runs by, with the host's changes.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The instant of GO, from the countdown on. Where the clocks wait for a first move, it becomes that
    /// move's instant at the end.
    pub fn go(&self) -> Option<Millis> {
        self.go
    }

    /// The board that every seat starts from. It is secret until the countdown.
    pub fn board(&self) -> Option<Board> {
        self.go.and(self.deal.as_ref()).map(|deal| deal.board)
    }

    /// How many seats are taken, by pacers and ghosts too.
    pub fn seat_count(&self) -> usize {
        self.seats().count()
    }

    /// Everybody who has joined and is still known, in order of arrival, watchers included.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter_map(|member| member.player())
    }

    /// Those of them who have pressed Ready in the lobby.
    pub fn ready_players(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().filter(|member| member.is_ready()).filter_map(|member| member.player())
    }

    /// The changes that [`Event::Saved`](crate::Event::Saved) brought. There are none before it.
    pub fn ratings(&self) -> &[RatingChange] {
        self.ratings.as_deref().unwrap_or_default()
    }

    /// Whether its result has been stored. From then on it never asks to be saved again.
    pub fn is_saved(&self) -> bool {
        self.ratings.is_some()
    }

    /// When a running race will have ended, if anybody is running it.
    pub fn ends_by(&self) -> Option<Millis> {
        self.go.map(|go| go + Millis::from(self.deadline() + self.terms.allowance_ms))
    }

    /// Takes up a race that was stored.
    pub(super) fn resume(&mut self, alive_at: Millis, now: Millis) {
        self.note_outage(self.now.max(alive_at), now);
        // Clients have seen revisions that were never stored, and would drop any that is lower.
        self.revision = self.revision.max(self.now as u64 * 1_000);
        let is_running = self.ending.is_none();
        for member in self.members.iter_mut().filter(|member| member.is_person()) {
            // Coming back is not saved, so a seat that was stored as absent may have been there.
            if is_running && member.has_seat() {
                member.absent_since = None;
            }
            member.leave(self.now);
        }
    }

    pub(super) fn note_outage(&mut self, since: Millis, now: Millis) {
        self.now = self.now.max(now);
        let Some(go) = self.go.filter(|_| self.ending.is_none()) else { return };
        let from = (since - go).clamp(0, self.elapsed().into()) as u32;
        let until = self.elapsed().saturating_add(RETURN_MS);
        for member in self.members.iter_mut().filter(|member| member.is_person()) {
            if let Role::Playing(play) = &mut member.role {
                play.note_outage(from, until, self.terms.allowance_ms);
            }
        }
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.members.retain(|member| member.player() != Some(player) || member.play().is_some());
        for member in self.members.iter_mut().filter(|member| member.player() == Some(player)) {
            member.leave(self.now);
            member.forget();
        }
    }

    /// The people who had a seat, best first. There are none until the end.
    pub fn entrants(&self) -> Vec<Entrant> {
        let entrant = |standing: &Standing| {
            let member = self.member(standing.seat).filter(|member| member.is_person())?;
            Some(Entrant {
                player: member.player(),
                name: self.shown_name(member),
                standing: standing.clone(),
            })
        };
        self.standings.iter().flatten().filter_map(entrant).collect()
    }

    /// A race that has ended, with nothing of anybody in it, so that deleting a player never has to
    /// rewrite it. [`Race::restore`] puts the people back.
    pub fn anonymous(&self) -> Option<Self> {
        if self.phase() != Phase::Ended {
            return None;
        }
        let mut race = self.clone();
        race.rematch = None;
        race.at_table = None;
        let host = self.watching_host().map(|(id, ..)| id);
        race.members.retain(|member| member.play().is_some() || host == Some(member.id));
        for person in race.members.iter_mut().filter(|member| member.is_person()) {
            person.forget();
        }
        race.name_ghost(Name::former());
        Some(race)
    }

    /// The host if they have no seat, as a teacher may not. They have no line in the result, yet
    /// the rematch is theirs to host: store them beside an [`anonymous`](Self::anonymous) race.
    pub fn watching_host(&self) -> Option<(MemberId, PlayerId, Name)> {
        let host = self.rightful_host().filter(|host| !host.has_seat())?;
        Some((host.id, host.player()?, host.name.clone()))
    }

    /// Gives the ghost's seat its sender's name. Call it after loading a ghost's race, since an
    /// [`anonymous`](Self::anonymous) one has none.
    pub fn name_ghost(&mut self, name: Name) {
        for ghost in self.members.iter_mut().filter(|member| member.is_ghost()) {
            ghost.name = name.clone();
        }
    }

    /// Puts a person back into an [`anonymous`](Self::anonymous) race. Call it after loading one, for each
    /// entrant and watching host who is still known. An unknown seat is ignored.
    pub fn restore(&mut self, seat: MemberId, player: PlayerId, name: Name) {
        if let Some(member) = self.member_mut(seat) {
            member.occupant = Occupant::Person(player);
            member.name = name;
        }
    }
}
