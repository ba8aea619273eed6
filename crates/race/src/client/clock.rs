use crate::Millis;

/// How many pings are remembered. Older ones are let go, since two clocks drift apart.
const REMEMBERED: usize = 16;
/// This many pings go one after another, so that the clock is good by GO.
const FIRST_PINGS: usize = 5;
/// In a race, an offset is kept until it is provably wrong by more than this.
const TOLERANCE_MS: Millis = 40;
/// An offset that moves by more than this has jumped, and the first pings go again.
const JUMP_MS: u64 = 250;

/// What a ping proves: the offset is somewhere from `least` to `most`.
#[derive(Clone, Copy, Debug)]
struct OffsetRange {
    least: Millis,
    most: Millis,
}

impl OffsetRange {
    fn overlaps(self, other: Self, slack: Millis) -> bool {
        self.least <= other.most + slack && other.least <= self.most + slack
    }
}

/// The server's time, from the client's own steady clock. The device's date plays no part.
#[derive(Clone, Debug, Default)]
pub(super) struct ServerClock {
    pings: Vec<OffsetRange>,
    /// This counts the pings since the last jump. A coarse clock keeps few pings, and must not go on
    /// asking for more.
    count: usize,
    offset: Option<Millis>,
}

impl ServerClock {
    /// While `is_racing` the offset holds still, so that a seat's time is its own clock's alone.
    pub fn record(&mut self, sent: Millis, server: Millis, received: Millis, is_racing: bool) {
        let new = OffsetRange { least: server.saturating_sub(received), most: server.saturating_sub(sent) };
        let was_good = self.is_good();
        // Where two cannot both be right, one of the clocks has jumped, as a locked phone's does.
        self.pings.retain(|old| old.overlaps(new, 2));
        if self.pings.len() == REMEMBERED {
            self.pings.remove(0);
        }
        self.pings.push(new);
        // The quickest trip up and the quickest trip down need not be the same ping's.
        let narrow = |a: OffsetRange, b: &OffsetRange| OffsetRange {
            least: a.least.max(b.least),
            most: a.most.min(b.most),
        };
        let range = self.pings.iter().fold(new, narrow);
        let stands = |&offset: &Millis| {
            is_racing && was_good && range.overlaps(OffsetRange { least: offset, most: offset }, TOLERANCE_MS)
        };
        let offset = self.offset.filter(stands).unwrap_or(range.least.midpoint(range.most));
        let has_jumped = self.offset.is_some_and(|old| old.abs_diff(offset) > JUMP_MS);
        self.offset = Some(offset);
        self.count = if has_jumped { 1 } else { self.count + 1 };
    }

    pub fn is_good(&self) -> bool {
        self.count >= FIRST_PINGS
    }

    /// What to add to the client's time to get the server's.
    pub fn offset(&self) -> Option<Millis> {
        self.offset
    }
}
