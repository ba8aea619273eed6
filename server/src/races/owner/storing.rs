//! When an owner stores its race.

use race::{Event, Millis};

use super::{Owner, saver::Saved};
use crate::clock;

impl Owner {
    /// A crowd has news at every instant, so it is saved once for each snapshot, just before that goes.
    pub(super) fn save_due(&self) -> Option<Millis> {
        let due = self.saver.next_deadline()?;
        Some(if self.is_crowd() { due.max(self.pace.rests_until()) } else { due })
    }

    /// Saves the race, if a save is wanted and the database is not being given a rest.
    pub(super) async fn save(&mut self) {
        self.update_backlog();
        if self.saver.next_deadline().is_some() {
            // This save has every move in it.
            self.save_moves_at = None;
            self.services.save_thread.batches.withdraw(self.race().id());
            let saved = Box::pin(self.saver.save(&self.sitting, &self.services.save_thread)).await;
            self.handle_saved(saved);
            self.update_backlog();
            self.check_tenure().await;
        }
    }

    /// Moves wait while a save is wanted or under way, since a batch must not overtake it.
    pub(super) fn moves_due(&self) -> Option<Millis> {
        self.save_moves_at.filter(|_| self.saver.is_idle())
    }

    pub(super) fn save_moves(&mut self) {
        self.save_moves_at = None;
        if self.is_running() {
            let epoch = self.tenure.as_ref().map(|tenure| tenure.epoch);
            self.services.save_thread.batches.add(self.race().clone(), epoch);
        }
    }

    pub(super) fn handle_saved(&mut self, saved: Saved) {
        // A table is saved again after its result is, whenever it changes.
        let Some(ratings) = saved.filter(|_| !self.race().is_saved()) else { return };
        let size = self.race().terms().settings.size;
        tracing::debug!(%size, seats = self.seats, rated = ratings.len(), "a result is saved");
        metrics::counter!("tilerace_results_total").increment(1);
        self.apply_unasked(Event::Saved(ratings), clock::now());
    }

    /// Saves the race with every move, and gives up if the database fails.
    pub(super) async fn stop(&mut self) {
        if self.race().go().is_some() && !self.race().is_saved() {
            self.apply_unasked(Event::Tick, clock::now());
            self.saver.request_save();
        }
        self.saver.stop_backing_off();
        self.update_backlog();
        while !self.saver.is_idle() && !self.saver.is_taken_over {
            match self.saver.next_deadline() {
                None => drop(self.saver.finished().await),
                Some(due) if due <= clock::now() => self.save().await,
                Some(_) => break,
            }
        }
        self.update_backlog();
        if let Some(unsaved) = self.unsaved.take() {
            unsaved.give_up();
        }
    }

    fn update_backlog(&mut self) {
        let is_unsaved = !self.saver.is_idle() && !self.saver.is_taken_over;
        self.unsaved = is_unsaved.then(|| self.services.save_thread.backlog.add(self.race().phase()));
    }
}
