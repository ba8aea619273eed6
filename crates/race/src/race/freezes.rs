//! What a race does when its server wakes from a freeze or a sleep.

use super::{Applied, Phase, Race};
use crate::{Event, Millis};

/// A server that has woken needs no longer than this to read what was waiting in its sockets.
const BACKLOG_MS: Millis = 1_000;

impl Race {
    /// Tells the race that its server stood still from `since` until `now`. Call it before any event that is
    /// applied after waking, and treat the answer as that of [`apply`](Self::apply).
    ///
    /// The freeze is timed as a restart is. Unlike a restart, it leaves old messages waiting. Their moves count,
    /// but they do not show that a seat is back, since its phone may have given that connection up long ago.
    pub fn apply_freeze(&mut self, since: Millis, now: Millis) -> Applied {
        self.backlog_until = now + BACKLOG_MS;
        if self.phase() == Phase::Lobby {
            // Nobody could come meanwhile, so the lobby's waits start again.
            self.gathers_until = None;
            for member in &mut self.members {
                if member.has_seat() && member.absent_since.is_some() {
                    member.absent_since = Some(now);
                }
            }
        }
        self.apply(Event::Outage(since), now)
    }

    /// Whether what is heard now may have been sent long ago, while the server stood still.
    pub(super) fn is_reading_backlog(&self) -> bool {
        self.now < self.backlog_until
    }
}
