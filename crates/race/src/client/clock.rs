use crate::Millis;

/// How many pings are remembered. Older ones are let go, since two clocks drift apart.
const REMEMBERED: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Sample {
    round_trip: Millis,
    offset: Millis,
}

/// The server's time, from the client's own steady clock. The device's date plays no part.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    samples: Vec<Sample>,
}

impl Clock {
    pub fn record(&mut self, sent: Millis, server: Millis, received: Millis) {
        let new = Sample { round_trip: received - sent, offset: server - sent.midpoint(received) };
        // The true offset is within half a round trip of each sample. Where two cannot both be
        // right, one of the clocks has jumped, as a phone's does when it is locked.
        self.samples
            .retain(|old| (old.offset - new.offset).abs() <= (old.round_trip + new.round_trip) / 2 + 2);
        if self.samples.len() == REMEMBERED {
            self.samples.remove(0);
        }
        self.samples.push(new);
    }

    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    /// What to add to the client's time to get the server's. The quickest ping leaves least doubt.
    pub fn offset(&self) -> Option<Millis> {
        self.samples.iter().min_by_key(|sample| sample.round_trip).map(|best| best.offset)
    }
}
