//! How an owner hands events to its race, and does their effects.

use race::{Applied, Command, Effect, Event, Millis, Phase, Refusal, Report, SAVE_MOVES_MS};
use tokio::task::JoinSet;

use super::Owner;
use crate::freezes;

impl Owner {
    pub(super) fn apply(&mut self, event: Event, at: Millis) -> Result<(), Refusal> {
        let ready_again = self.readiness.follow(&event, at);
        self.apply_one(event, at)?;
        if let Some(player) = ready_again {
            self.apply_one(Event::Command(player, Command::Ready(true)), at).ok();
        }
        Ok(())
    }

    /// Applies an event whose answer nobody is waiting for.
    pub(super) fn apply_unasked(&mut self, event: Event, at: Millis) {
        if let Err(refusal) = self.apply(event, at) {
            tracing::debug!(%refusal, "an event was refused");
        }
    }

    fn apply_one(&mut self, event: Event, at: Millis) -> Result<(), Refusal> {
        // The server can freeze at any point, so no event is applied without looking.
        self.check_for_freeze();
        let is_report = matches!(event, Event::Command(_, Command::Report(_)));
        let is_join = matches!(event, Event::Command(_, Command::Join(_) | Command::Seek));
        let is_moves = matches!(event, Event::Command(_, Command::Report(Report { declares: None, .. })));
        let revision = self.race().revision();
        let applied = self.sitting.apply(event, at);
        if is_report && self.race().revision() != revision {
            self.save_moves_at.get_or_insert(at + SAVE_MOVES_MS);
        }
        if is_join {
            self.inbox.list_players(self.sitting.race().players());
        }
        if is_moves && applied.effects.is_empty() {
            if self.race().revision() != revision {
                self.pace.moved(at, self.load());
            }
            return applied.answer;
        }
        self.follow_up(applied, revision, at)
    }

    /// Does all that follows from a change to the sitting, which was at this `revision` before it.
    pub(super) fn follow_up(&mut self, applied: Applied, revision: u64, at: Millis) -> Result<(), Refusal> {
        if self.race().revision() != revision {
            self.pace.changed(at);
        }
        for effect in applied.effects {
            self.perform(effect);
        }
        if self.tenure.is_some() && self.readiness.has_changed(self.sitting.race()) {
            self.saver.request_save();
        }
        self.seats = self.race().seat_count();
        if self.race().phase() == Phase::Ended {
            self.permit = None;
        }
        applied.answer
    }

    /// Tells the race of a freeze that it has not heard of.
    pub(super) fn check_for_freeze(&mut self) {
        let Some(freeze) = freezes::latest().filter(|freeze| freeze.until > self.thawed_at) else { return };
        self.thawed_at = freeze.until;
        let revision = self.race().revision();
        let applied = self.sitting.apply_freeze(freeze.since, freeze.until);
        self.follow_up(applied, revision, freeze.until).ok();
    }

    pub(super) fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save => self.saver.request_save(),
            Effect::Deal(size, shuffle) => {
                let solving = self.services.solving.clone();
                let job = solving.count_job();
                // Dropping the old set cancels a deal for earlier settings.
                self.search = JoinSet::new();
                self.search.spawn(async move {
                    let _job = job;
                    Event::Dealt(solving.deal(size, shuffle).await)
                });
            }
            Effect::Rank(positions) => {
                let solving = self.services.solving.clone();
                let job = solving.count_job();
                self.search.spawn(async move {
                    let _job = job;
                    Event::Ranked(solving.rank(positions).await)
                });
            }
            Effect::Open(_) => unreachable!("a sitting opens its next race by itself"),
            Effect::FewestBeaten(board, route) => tracing::error!(
                %board,
                %route,
                "a route beat the proven Fewest: the solver is at fault, please report this"
            ),
        }
    }
}
