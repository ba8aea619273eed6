//! How a race takes an event and the time, and decides whether to be saved and shown again.

use super::{Applied, Effect, Phase, Race};
use crate::{Command, Event, Millis, Name, PlayerId, Refusal};

/// The facts that time and moves can change. The race is saved whenever one of them does.
#[derive(PartialEq)]
struct Milestones {
    members: usize,
    seats: usize,
    outcomes: usize,
    is_dealt: bool,
    has_started: bool,
    has_ended: bool,
    is_placed: bool,
}

impl Race {
    /// Moves the race on to `now`, and takes an event. This is the only way in which a running race changes.
    ///
    /// Afterwards, do the effects in order, send a snapshot if the [`revision`](Self::revision) has grown,
    /// and ask for the [`next_deadline`](Self::next_deadline) again. A `now` that is earlier than one before
    /// is taken as that one.
    pub fn apply(&mut self, event: Event, now: Millis) -> Applied {
        let awaited = self.awaited();
        let milestones = self.milestones();
        let changes_fact = self.changes_fact(&event);
        let keeps_view = self.keeps_view(&event);
        let mut effects = Vec::new();
        let is_due = self.next_deadline().is_some_and(|deadline| deadline <= now);
        // An outage is noted first, so that no deadline which fell in the outage is acted on.
        match event {
            Event::Resumed(alive_at) => self.resume(alive_at, now),
            Event::Outage(since) => self.note_outage(since, now),
            _ => {}
        }
        self.now = self.now.max(now);
        self.advance();
        let answer = self.handle_event(event, &mut effects);
        self.advance();
        let has_new_fact = changes_fact && answer.is_ok();
        if !self.is_saved() && (has_new_fact || self.milestones() != milestones) {
            effects.push(Effect::Save);
        }
        effects.extend(self.awaited().filter(|effect| awaited.as_ref() != Some(effect)));
        // A report that is cut by the deadline is refused, yet its early moves count.
        let is_taken = matches!(answer, Ok(()) | Err(Refusal::AfterEnd));
        if is_due || (is_taken && !keeps_view) {
            self.revision += 1;
        }
        Applied { answer, effects }
    }

    fn handle_event(&mut self, event: Event, effects: &mut Vec<Effect>) -> Result<(), Refusal> {
        match event {
            Event::Command(player, command) => self.handle_command(player, command, effects)?,
            Event::Claimed(player, tab) => self.claim_seat(player, tab)?,
            Event::Connected(player) => self.connect(player)?,
            Event::Disconnected(player) => self.disconnect(player)?,
            Event::Polled(player) => self.poll(player)?,
            Event::Playback { name, script } => self.seat_playback(name, script)?,
            Event::Forgotten(player) => self.forget(player),
            Event::GhostForgotten => self.name_ghost(Name::former()),
            Event::Dealt(deal) => self.take_deal(deal),
            Event::Ranked(distances) => self.fix_places(&distances),
            Event::Saved(ratings) => self.ratings = self.standings.as_ref().map(|_| ratings),
            Event::Resumed(_) | Event::Outage(_) | Event::Tick => {}
        }
        Ok(())
    }

    pub(super) fn handle_command(
        &mut self,
        player: PlayerId,
        command: Command,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Refusal> {
        let sender = self.index_of(player);
        match command {
            Command::Join(_) if sender.is_ok() => Ok(()),
            Command::Join(name) => self.join(player, name),
            Command::Seek => self.seek(player),
            Command::Rename(name) => self.rename(sender?, name),
            Command::Ready(ready) => self.set_ready(sender?, ready),
            Command::Sit(sit) => self.sit(sender?, sit),
            Command::Configure(settings) => self.configure(sender?, settings),
            Command::Remove(seat) => self.remove(sender?, seat),
            Command::Pacers(levels) => self.seat_pacers(sender?, &levels),
            Command::HeadStart(seat, ms) => self.give_head_start(sender?, seat, ms),
            Command::Lock(locked) => self.lock(sender?, locked),
            Command::GenerateNames(wanted) => self.generate_names(sender?, wanted),
            Command::Start => self.start_early(sender?),
            Command::Report(report) => self.report(sender?, &report, effects),
            Command::Rematch(id) => self.open_rematch(sender?, id, effects),
        }
    }

    /// When the race next needs an [`Event::Tick`], if it waits for a time at all. Any event may change it.
    pub fn next_deadline(&self) -> Option<Millis> {
        let soonest = |instants: &mut dyn Iterator<Item = Millis>| {
            instants.chain(self.poll_expiries()).filter(|&at| at > self.now).min()
        };
        match self.phase() {
            Phase::Lobby if self.terms.occasion.rules().gathers => soonest(&mut self.gathering_deadlines()),
            Phase::Lobby => soonest(&mut self.lobby_deadlines()),
            Phase::Ended => {
                let terms = &self.terms;
                let openings = [terms.seed_opens, terms.routes_open, terms.claim_opens];
                soonest(&mut openings.into_iter().filter_map(|opens| opens.instant()))
            }
            Phase::Countdown | Phase::Live | Phase::Settling => {
                if self.ending.is_some() {
                    // Only the distances are awaited, and they come as an event.
                    return None;
                }
                soonest(&mut self.running_deadlines())
            }
        }
    }

    /// Does whatever the facts and the time now call for.
    fn advance(&mut self) {
        self.drop_expired_polls();
        match self.phase() {
            Phase::Lobby if self.terms.occasion.rules().gathers => self.gather(),
            Phase::Lobby => self.advance_lobby(),
            Phase::Live | Phase::Settling if self.ending.is_none() => self.advance_running(),
            Phase::Countdown | Phase::Live | Phase::Settling | Phase::Ended => {}
        }
    }

    fn milestones(&self) -> Milestones {
        Milestones {
            members: self.members.len(),
            seats: self.seats().count(),
            outcomes: self.members.iter().filter_map(|member| member.play()?.outcome).count(),
            is_dealt: self.deal.is_some(),
            has_started: self.go.is_some(),
            has_ended: self.ending.is_some(),
            is_placed: self.standings.is_some(),
        }
    }

    /// Whether an event, if it is taken, changes a fact that must be saved and is no milestone.
    fn changes_fact(&self, event: &Event) -> bool {
        match event {
            Event::Command(player, command) => self.command_changes_fact(*player, command),
            Event::Forgotten(_) | Event::GhostForgotten => true,
            // Nobody else would send these moves again.
            Event::Disconnected(player) => self.log_of(*player).is_some_and(|log| !log.is_empty()),
            // Presence is found out anew after a restart.
            Event::Claimed(..) | Event::Connected(_) | Event::Polled(_) => false,
            // Whatever must be saved of these shows in the milestones.
            Event::Playback { .. } | Event::Dealt(_) | Event::Ranked(_) | Event::Tick => false,
            // These come from whoever keeps the race, and tell it nothing that it must store again.
            Event::Resumed(_) | Event::Outage(_) | Event::Saved(_) => false,
        }
    }

    fn command_changes_fact(&self, player: PlayerId, command: &Command) -> bool {
        match command {
            Command::Rename(_)
            | Command::Configure(_)
            | Command::Pacers(_)
            | Command::HeadStart(..)
            | Command::Lock(_)
            | Command::GenerateNames(_) => true,
            // A newcomer may replace a watcher who has left, so that no count changes.
            Command::Join(_) => self.index_of(player).is_err(),
            // Whatever must be saved of these shows in the milestones.
            Command::Seek | Command::Sit(_) | Command::Remove(_) | Command::Start | Command::Report(_) => {
                false
            }
            // Resuming clears readiness, and a rematch is stored as a race of its own.
            Command::Ready(_) | Command::Rematch(_) => false,
        }
    }

    /// Whether an event is known to leave the view as it was. To say no only costs a snapshot.
    fn keeps_view(&self, event: &Event) -> bool {
        match event {
            Event::Claimed(..) | Event::Outage(_) => true,
            Event::Command(_, Command::Report(report)) => {
                report.moves.is_empty() && report.declares.is_none()
            }
            Event::Polled(player) => {
                self.index_of(*player).is_ok_and(|at| self.members[at].absent_since.is_none())
            }
            _ => false,
        }
    }
}
