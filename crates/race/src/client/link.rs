//! Keeping a socket alive: when to ping, when to call it dead, and when to try again.

use super::{Action, Connection};
use crate::{Millis, protocol::ClientMessage};

/// With the patience below, a silent link is noticed well within three seconds.
const PING_EVERY_MS: Millis = 800;
/// While its moves are being confirmed, a client pings only to keep its clock right.
const BUSY_PING_EVERY_MS: Millis = 15_000;
/// How long an answer may take. It doubles with each failure, so a very slow link gets through.
const PATIENCE_MS: Millis = 2_000;
const LEAST_LATE_MS: Millis = 300;
const FIRST_RETRY_MS: Millis = 125;
const LONGEST_RETRY_MS: Millis = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Down {
        retry_at: Millis,
    },
    Opening {
        give_up_at: Millis,
    },
    Up {
        ping_at: Millis,
    },
    Pinged {
        give_up_at: Millis,
    },
    /// The link is down for good, unless the player asks.
    Stopped(Connection),
}

#[derive(Clone, Debug)]
pub(super) struct Link {
    state: State,
    failures: u32,
    patience: Millis,
    /// A pong is late after this long.
    late_ms: Millis,
    ponged_at: Millis,
    /// This spreads out the clients that one outage cut off together.
    jitter: u8,
}

impl Link {
    pub fn new(jitter: u8) -> Self {
        Self {
            state: State::Down { retry_at: Millis::MIN },
            failures: 0,
            patience: PATIENCE_MS,
            late_ms: PATIENCE_MS,
            ponged_at: Millis::MIN,
            jitter,
        }
    }

    pub fn connection(&self) -> Connection {
        if let State::Stopped(why) = self.state {
            why
        } else if self.failures > 0 {
            // Only a pong shows that a new socket works both ways.
            Connection::Reconnecting
        } else if self.is_up() {
            Connection::Online
        } else {
            Connection::Connecting
        }
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up { .. } | State::Pinged { .. })
    }

    /// When the pong that it is waiting for is late.
    pub fn late_at(&self) -> Option<Millis> {
        match self.state {
            State::Pinged { give_up_at } => Some(give_up_at - self.patience + self.late_ms),
            _ => None,
        }
    }

    pub fn handle_welcome(&mut self, now: Millis) {
        if !self.is_stopped() {
            self.state = State::Up { ping_at: now };
        }
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.state, State::Stopped(_))
    }

    pub fn handle_pong(&mut self, now: Millis, round_trip: Millis, ping_again_at_once: bool) {
        if self.is_up() {
            self.failures = 0;
            self.ponged_at = now;
            self.late_ms = (2 * round_trip).max(LEAST_LATE_MS);
            self.patience = (2 * round_trip).clamp(PATIENCE_MS, 8 * PATIENCE_MS);
            self.state = State::Up { ping_at: if ping_again_at_once { now } else { now + PING_EVERY_MS } };
        }
    }

    /// A move has gone up and come back, which shows as much as a ping would.
    pub fn handle_echo(&mut self, now: Millis) {
        if let State::Up { ping_at } = &mut self.state
            && self.failures == 0
            && *ping_at > now
        {
            *ping_at = (now + PING_EVERY_MS).min(self.ponged_at + BUSY_PING_EVERY_MS);
        }
    }

    pub fn handle_close(&mut self, now: Millis) {
        if !matches!(self.state, State::Down { .. } | State::Stopped(_)) {
            let pause = (FIRST_RETRY_MS << self.failures.min(8)).min(LONGEST_RETRY_MS);
            self.state = State::Down { retry_at: now + pause + pause * Millis::from(self.jitter) / 512 };
            self.failures += 1;
        }
    }

    pub fn stop(&mut self, why: Connection) {
        self.state = State::Stopped(why);
    }

    /// Tries at once whatever it would have waited for.
    pub fn hurry(&mut self, now: Millis) {
        if let State::Down { retry_at: at } | State::Up { ping_at: at } = &mut self.state {
            *at = now;
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match self.state {
            State::Down { retry_at: at }
            | State::Opening { give_up_at: at }
            | State::Up { ping_at: at }
            | State::Pinged { give_up_at: at } => Some(at),
            State::Stopped(_) => None,
        }
    }

    pub fn poll(&mut self, now: Millis) -> Option<Action> {
        if now < self.next_deadline()? {
            return None;
        }
        Some(match self.state {
            State::Down { .. } => {
                self.state = State::Opening { give_up_at: now + 2 * self.patience };
                Action::Connect
            }
            State::Up { .. } => {
                self.state = State::Pinged { give_up_at: now + self.patience };
                Action::Send(ClientMessage::Ping(now))
            }
            _ => {
                self.patience = (2 * self.patience).min(8 * PATIENCE_MS);
                self.handle_close(now);
                Action::Disconnect
            }
        })
    }
}
