//! When a race sends its next snapshot. Writing to sockets is most of what a server does, so one
//! with many players holds a move back for others to join it.

use race::{
    Millis,
    protocol::{HOLD_MS, SNAPSHOT_MS},
    scene::MOST_SHOWN,
};

use crate::limits::Gate;

/// With more seats than this, a snapshot for each move would be more than a slow phone's link can carry.
const MOST_UNHELD_SEATS: usize = 4;
/// A crowd's snapshot is a write for each of its many sockets, so they are further apart.
const CROWD_SNAPSHOT_MS: Millis = 200;

/// How busy the server is, and how large the race.
#[derive(Clone, Copy)]
pub struct Load {
    pub sockets: usize,
    pub lag_ms: Millis,
    pub seats: usize,
}

impl Load {
    pub fn of(gate: &Gate, seats: usize) -> Self {
        Self { sockets: gate.sockets(), lag_ms: gate.lag().as_millis() as Millis, seats }
    }

    pub fn is_crowd(self) -> bool {
        self.seats > MOST_SHOWN
    }

    /// Says how long a move waits for others to join it.
    pub fn hold_ms(self) -> Millis {
        if self.seats > MOST_UNHELD_SEATS { HOLD_MS } else { (self.sockets as Millis / 2).min(HOLD_MS) }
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
        let least = if load.is_crowd() { CROWD_SNAPSHOT_MS } else { SNAPSHOT_MS };
        *self = Self { rests_until: now + (6 * load.lag_ms).clamp(least, 1_000), wanted_at: None };
    }

    pub fn rests_until(&self) -> Millis {
        self.rests_until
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
            [(1, 0), (5_000, 0), (5_000, 50)].map(|(sockets, lag_ms)| Load { sockets, lag_ms, seats: 2 });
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

    #[test]
    fn a_larger_table_holds_moves_on_a_quiet_server_and_a_crowd_rests_longer() {
        let table = |seats| Load { sockets: seats, lag_ms: 0, seats };
        assert_eq!([4, 5].map(|seats| table(seats).hold_ms()), [2, HOLD_MS]);
        for (seats, rest) in [(40, SNAPSHOT_MS), (41, CROWD_SNAPSHOT_MS)] {
            let mut pace = Pace::default();
            pace.sent(1_000, table(seats));
            pace.changed(1_001);
            assert_eq!(pace.due(), Some(1_000 + rest));
        }
    }
}
