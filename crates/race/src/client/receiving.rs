//! What a client does with the server's messages, whether they come on the socket or in answer to a poll.

use super::{Client, Connection, Doubt, Kept, Sent};
use crate::{MemberId, Millis, MoveLog, Outcome, Phase, Refusal, View, protocol::ServerMessage};

impl Client {
    /// Takes what came on the socket, or in answer to `submit_result`.
    pub fn receive(&mut self, message: ServerMessage, now: Millis) {
        match message {
            ServerMessage::Welcome { you, log } => {
                self.link.handle_welcome(now);
                self.sent = Sent { moves: log.len(), declaration: None };
                self.adopt_log(you, log);
            }
            ServerMessage::Pong { ping, now: server } => {
                self.set_clock(ping, server, now);
                self.link.handle_pong(
                    now,
                    now.saturating_sub(ping),
                    !self.clock.is_good() || self.doubts_clock(),
                );
            }
            ServerMessage::Snapshot(view) if view.revision >= self.view.revision => {
                let before = self.confirmed_moves();
                self.handle_view(*view);
                if self.confirmed_moves() > before {
                    self.link.handle_echo(now);
                }
            }
            ServerMessage::Snapshot(_) => {}
            ServerMessage::Refused(refusal) => self.handle_refusal(refusal, now),
            ServerMessage::Replaced => self.link.stop(Connection::Replaced),
            ServerMessage::Reconnect => self.link.handle_close(now),
        }
    }

    /// Takes the answer to a poll, which says nothing of the socket.
    pub fn polled(&mut self, answer: Result<Vec<ServerMessage>, Refusal>, now: Millis) {
        let messages = match answer {
            Ok(messages) => messages,
            Err(refusal) => return self.handle_refusal(refusal, now),
        };
        self.polling.handle_answer(now);
        for message in messages {
            match message {
                ServerMessage::Welcome { you, log } => {
                    if !self.polling.is_welcomed {
                        self.polling.is_welcomed = true;
                        self.polling.hurry(now);
                    }
                    self.adopt_log(you, log);
                }
                ServerMessage::Pong { ping, now: server } => self.set_clock(ping, server, now),
                other => self.receive(other, now),
            }
        }
        if !self.clock.is_good() {
            self.polling.hurry(now);
        }
    }

    /// Takes the race's log in place of one that does not continue it, whichever tab or device made its moves.
    fn adopt_log(&mut self, you: MemberId, log: MoveLog) {
        self.refusal = None;
        if you != self.kept.seat || !self.kept.log.route().moves().starts_with(log.route().moves()) {
            self.doubt = self.doubt.map(|doubt| Doubt { sure_moves: log.len(), ..doubt });
            self.kept = Kept { seat: you, log, gave_up: false };
            // A welcome may come before the snapshot that starts the race.
            self.position = None;
            if self.confirmed().is_some() {
                self.replay();
            }
        }
    }

    fn set_clock(&mut self, ping: Millis, server: Millis, now: Millis) {
        // A ping from before the doubt may have been answered before the clock stopped.
        if self.doubt.is_some_and(|doubt| ping < doubt.since) {
            return;
        }
        // A clock that stepped back after the deadline would let in moves that the race no longer waits for.
        let is_racing = matches!(self.phase(now), Phase::Live | Phase::Settling);
        self.clock.record(ping, server, now, is_racing);
        if let Some(doubt) = self.doubt.take() {
            let stood_still =
                self.clock.offset().zip(doubt.offset).map_or(0, |(new, old)| new.saturating_sub(old));
            self.kept.log = self.kept.log.delayed(doubt.sure_moves, stood_still);
        }
    }

    fn handle_view(&mut self, view: View) {
        let was_racing = self.view.start();
        self.view = view;
        let has_started = self.position.is_none() && self.confirmed().is_some();
        let start_has_changed = was_racing.is_some() && was_racing != self.view.start();
        if has_started || start_has_changed {
            self.replay();
        }
        if self.confirmed().is_some_and(|own| own.outcome == Some(Outcome::GaveUp)) {
            self.kept.gave_up = true;
        }
    }

    fn handle_refusal(&mut self, refusal: Refusal, now: Millis) {
        use Refusal::*;
        match refusal {
            Replaced => self.link.stop(Connection::Replaced),
            UnknownRace | NoCookie | TooManyWatchers | Outdated | ForeignOrigin => {
                self.link.stop(Connection::Refused(refusal));
            }
            // Our clock ran a little ahead of the server's, or it has lost moves in a restart.
            BeforeGo | MovesMissing => self.send_again(now),
            // The next welcome brings the log that the race holds.
            MovesDiffer => {
                self.polling.is_welcomed = false;
                self.link.handle_close(now);
            }
            // The socket closes next, and polls stand in for it.
            TooManySockets | TooManySocketsHere | TooFast | Unavailable | ServerFull => {}
            AfterEnd => {}
            _ => self.refusal = Some(refusal),
        }
    }
}
