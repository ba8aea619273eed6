//! When to poll the race through a server function, for as long as there is no socket.

use crate::Millis;

const EVERY_MS: Millis = 1_000;
/// How many go at twice that rate when a socket has just been lost.
const EAGER_POLLS: u8 = 8;
/// Polling counts as working for this long after an answer.
const OPEN_MS: Millis = 3_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Polling {
    /// This is `None` while the socket works.
    due: Option<Millis>,
    answered_at: Option<Millis>,
    eager: u8,
    /// Whether the client knows which of its moves the race holds.
    pub is_welcomed: bool,
}

impl Polling {
    /// A socket is given a moment to come up first.
    pub fn follow_socket(&mut self, has_socket: bool, now: Millis) {
        if has_socket {
            *self = Self { eager: EAGER_POLLS, ..Self::default() };
        } else if self.due.is_none() {
            self.due = Some(now + EVERY_MS / 2);
        }
    }

    pub fn hurry(&mut self, now: Millis) {
        self.due = self.due.map(|_| now);
    }

    pub fn handle_answer(&mut self, now: Millis) {
        self.answered_at = Some(now);
    }

    pub fn is_open(&self) -> bool {
        self.answered_at.is_some()
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.due.into_iter().chain(self.answered_at.map(|at| at + OPEN_MS)).min()
    }

    /// Whether to send a poll now.
    pub fn poll(&mut self, now: Millis) -> bool {
        self.answered_at = self.answered_at.filter(|at| now < at + OPEN_MS);
        let is_due = self.due.is_some_and(|due| due <= now);
        if is_due {
            self.due = Some(now + if self.eager > 0 { EVERY_MS / 2 } else { EVERY_MS });
            self.eager = self.eager.saturating_sub(1);
        }
        is_due
    }
}
