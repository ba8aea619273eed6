//! How the server is killed, frozen or put to sleep, and how it comes back.

use std::ops::Range;

use race::{Event, Millis};

use super::{OpenSocket, Server};
use crate::{
    network::Network,
    packet::ToPhone,
    plan::{Cause, Outage},
};

/// The real server takes a shorter freeze for lag.
const UNNOTICED_MS: Millis = 700;

impl Server {
    pub(super) fn begin_outage(&mut self, outage: &Outage, network: &mut Network) {
        let previous = network.plan.outages[..self.outages].last();
        let pulsing_from = previous.map_or(0, |previous| previous.during.end + 20_000);
        if pulsing_from <= network.now {
            self.alive_at = network.now / 1_000 * 1_000;
        }
        self.outages += 1;
        if outage.is_fatal() {
            self.die(outage, network);
        } else {
            self.stand_still(outage, network);
        }
    }

    /// On waking, the timers may ring before the sockets are read, or after. After a sleep they can be a second late.
    fn stand_still(&mut self, outage: &Outage, network: &mut Network) {
        let Range { start, end } = outage.during;
        let most_late_ms = if outage.cause == Cause::Freeze { 1 } else { (end - start).min(1_000) };
        self.timers_from = end + network.rng.i64(0..=most_late_ms);
        if end - start > UNNOTICED_MS && self.sitting.is_some() {
            let since = self.freeze.as_ref().map_or(start, |earlier| earlier.start);
            self.freeze = Some(since..end);
        }
    }

    /// Loses all that is not stored.
    fn die(&mut self, outage: &Outage, network: &mut Network) {
        for held in &mut self.sockets {
            if let Some(OpenSocket { page, socket, .. }) = held.take()
                && outage.cause == Cause::Kill
            {
                network.send_to_phone(page, ToPhone::Closed(socket));
            }
        }
        self.sitting = None;
        self.picture = None;
        self.ranking = None;
        self.published_revision = 0;
        self.published_at = 0;
        self.save_moves_at = None;
        self.freeze = None;
    }

    /// Loads the stored race, and starts again on what it was waiting for.
    pub(super) fn resume(&mut self, network: &mut Network) {
        self.sitting = Some(self.stored.load());
        self.apply(Event::Resumed(network.plan.epoch + self.alive_at), network).ok();
        if let Some(effect) = self.race().awaited() {
            self.perform(effect, network);
        }
    }

    pub(super) fn check_for_freeze(&mut self, network: &mut Network) {
        let (Some(freeze), Some(sitting)) = (self.freeze.take(), &mut self.sitting) else { return };
        let epoch = network.plan.epoch;
        for effect in sitting.apply_freeze(epoch + freeze.start, epoch + freeze.end).effects {
            self.perform(effect, network);
        }
    }
}
