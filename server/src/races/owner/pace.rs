//! When a race sends its next snapshot. Writing to sockets is most of what a server does, so one
//! with many players holds a move back for others to join it.

use race::{
    Millis,
    protocol::{HOLD_MS, SNAPSHOT_MS},
};

use crate::limits::Gate;

/// How busy the server is.
#[derive(Clone, Copy)]
pub struct Load {
    pub sockets: usize,
    pub lag_ms: Millis,
}

impl Load {
    pub fn of(gate: &Gate) -> Self {
        Self { sockets: gate.sockets(), lag_ms: gate.lag().as_millis() as Millis }
    }

    /// Says how long a move waits for others to join it.
    pub fn hold_ms(self) -> Millis {
        (self.sockets as Millis / 2).min(HOLD_MS)
    }
}

#[derive(Default)]
pub struct Pace {
    /// No snapshot goes before this.
    rests_until: Millis,
    /// This is set while a change has not been sent.
    wanted_at: Option<Millis>,
}

impl Pace {
    /// Notes a change that is to be sent as soon as the last snapshot allows.
    pub fn changed(&mut self, at: Millis) {
        self.wanted_at = Some(self.wanted_at.map_or(at, |wanted| wanted.min(at)));
    }

    /// Notes a change that is only moves, which may be held back.
    pub fn moved(&mut self, at: Millis, load: Load) {
        self.changed(at + load.hold_ms());
    }

    /// Notes that a snapshot has gone. A server that lags rests longer, which is what lets it catch up.
    pub fn sent(&mut self, now: Millis, load: Load) {
        *self = Self { rests_until: now + (6 * load.lag_ms).clamp(SNAPSHOT_MS, 1_000), wanted_at: None };
    }

    pub fn due(&self) -> Option<Millis> {
        self.wanted_at.map(|wanted| wanted.max(self.rests_until))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_busy_server_holds_moves_and_nothing_else_is_held() {
        let [quiet, busy, lagging] =
            [(1, 0), (5_000, 0), (5_000, 50)].map(|(sockets, lag_ms)| Load { sockets, lag_ms });
        let mut pace = Pace::default();
        pace.moved(1_000, quiet);
        assert_eq!(pace.due(), Some(1_000));

        pace.sent(1_000, busy);
        assert_eq!(pace.due(), None);
        pace.moved(1_010, busy);
        pace.moved(1_050, busy);
        assert_eq!(pace.due(), Some(1_010 + HOLD_MS));
        pace.changed(1_060);
        assert_eq!(pace.due(), Some(1_000 + SNAPSHOT_MS));

        pace.sent(2_000, lagging);
        pace.changed(2_001);
        assert_eq!(pace.due(), Some(2_300));
    }
}
