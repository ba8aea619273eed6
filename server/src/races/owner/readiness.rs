//! Keeping Ready when a lobby goes from one node to another.
//!
//! A lost connection clears Ready, but the players on the other nodes have lost none. So in a cluster it is stored, and
//! is given back to whoever is heard from just after the lobby has been taken up.

use race::{Command, Event, Millis, Phase, PlayerId, Race};

/// A player has so long to be heard from, counted from the last sign of the last owner.
const HAND_OVER_MS: Millis = 10_000;

#[derive(Default)]
pub struct Readiness {
    /// These were ready when the lobby was stored by its last owner.
    awaited: Vec<PlayerId>,
    until: Millis,
    /// These were ready when it last changed.
    noted: Vec<PlayerId>,
}

impl Readiness {
    /// For a race as it was stored, before it is resumed.
    pub fn of_stored(race: &Race, last_run_at: Millis) -> Self {
        let ready: Vec<PlayerId> = race.ready_players().collect();
        Self { awaited: ready.clone(), until: last_run_at + HAND_OVER_MS, noted: ready }
    }

    /// Hears of an event, and gives the player who is to be ready again after it.
    pub fn follow(&mut self, event: &Event, now: Millis) -> Option<PlayerId> {
        match *event {
            Event::Connected(player) | Event::Polled(player) => {
                let nth = self.awaited.iter().position(|&awaited| awaited == player)?;
                return Some(self.awaited.swap_remove(nth)).filter(|_| now < self.until);
            }
            Event::Command(player, Command::Ready(_) | Command::Sit(_)) => {
                self.awaited.retain(|&awaited| awaited != player);
            }
            Event::Command(_, Command::Configure(_) | Command::HeadStart(..)) => self.awaited.clear(),
            _ => {}
        }
        None
    }

    /// Says whether those who are ready in a lobby are others than at the last call.
    pub fn has_changed(&mut self, race: &Race) -> bool {
        if race.phase() != Phase::Lobby || race.ready_players().eq(self.noted.iter().copied()) {
            return false;
        }
        self.noted = race.ready_players().collect();
        true
    }
}
