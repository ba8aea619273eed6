//! Noticing that this node has been frozen or off NATS, and so may have been taken for dead.

use std::time::Duration;

use race::Millis;

pub const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A longer gap is a blackout. It is well under the time that another node needs to take a race over.
const GAP_MS: Millis = 700;

/// A time in which this node heard nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blackout {
    pub since: Millis,
    pub until: Millis,
}

pub struct BlackoutDetector {
    well_at: Millis,
    connection: Option<u64>,
    latest: Blackout,
}

impl BlackoutDetector {
    pub fn new(now: Millis) -> Self {
        Self { well_at: now, connection: None, latest: Blackout::default() }
    }

    /// Notes that the node is running, and gives its latest blackout.
    ///
    /// `connection` numbers the connection to NATS, if there is one. While there is none, the blackout
    /// is renewed in steps, since each step has every race ask the database.
    pub fn note(&mut self, now: Millis, connection: Option<u64>) -> Blackout {
        let is_new = connection.zip(self.connection).is_some_and(|(new, old)| new != old);
        if is_new || now - self.well_at.max(self.latest.until) > GAP_MS {
            self.latest = Blackout { since: self.well_at, until: now };
        }
        if connection.is_some() {
            self.well_at = now;
            self.connection = connection;
        }
        self.latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_freeze_a_new_connection_and_an_outage_are_each_a_blackout() {
        let mut detector = BlackoutDetector::new(1_000);
        let steps = [
            (1_100, Some(1), (0, 0)),
            (9_000, Some(1), (1_100, 9_000)),
            (9_100, Some(2), (9_000, 9_100)),
            (9_200, None, (9_000, 9_100)),
            (9_900, None, (9_100, 9_900)),
            (10_000, None, (9_100, 9_900)),
            (10_100, Some(3), (9_100, 10_100)),
        ];
        for (now, connection, (since, until)) in steps {
            assert_eq!(detector.note(now, connection), Blackout { since, until }, "{now}");
        }
    }
}
