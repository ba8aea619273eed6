//! What a client owes the race, and whether it goes by socket, by poll or by `submit_result`.

use super::{Action, Client, Connection, Sent};
use crate::{
    Declaration, Millis, Phase, Report, Stage,
    protocol::{ClientMessage, Poll},
};

/// Moves made this soon after a report wait for the next one.
const BATCH_MS: Millis = 50;
/// This keeps a report far under the server's limit on a message.
const MOST_MOVES_A_REPORT: usize = 500;
const RESUBMIT_MS: Millis = 1_000;

impl Client {
    pub(super) fn confirmed_moves(&self) -> usize {
        self.confirmed().map_or(0, |own| own.moves)
    }

    pub(super) fn send_again(&mut self, now: Millis) {
        self.sent = Sent { moves: self.confirmed_moves(), declaration: None };
        self.report_at = now + BATCH_MS;
        self.polling.hurry(self.report_at);
    }

    /// How many moves are due to the race and what goes with them, until it needs no more.
    fn owed(&self, now: Millis) -> Option<(usize, Option<Declaration>)> {
        let Stage::Racing { deadline_ms, .. } = self.view.stage else { return None };
        let is_ours = !self.link.is_stopped() && !self.doubts_clock();
        if !is_ours || self.confirmed()?.outcome.is_some() || self.refusal.is_some() {
            return None;
        }
        let moves = self.kept.log.made_by(deadline_ms);
        let declares = if self.position?.is_done() && moves == self.kept.log.len() {
            Some(Declaration::Finished)
        } else if self.kept.gave_up {
            Some(Declaration::GaveUp)
        } else if self.phase(now) == Phase::Settling {
            Some(Declaration::CompleteTo(deadline_ms))
        } else {
            None
        };
        Some((moves, declares))
    }

    fn report(&self, from: usize, to: usize, declares: Option<Declaration>) -> Report {
        Report {
            seat: self.kept.seat,
            from,
            moves: self.kept.log.since(from).take(to - from).collect(),
            declares,
        }
    }

    /// When the socket next has something to carry.
    fn report_due(&self, now: Millis) -> Option<Millis> {
        let (moves, declares) = self.owed(now).filter(|_| self.link.is_up())?;
        let has_news = moves > self.sent.moves || declares != self.sent.declaration;
        has_news.then_some(self.report_at)
    }

    /// A declaration also goes by `submit_result`, and again until the race shows that it has it.
    fn submit_due(&self, now: Millis) -> Option<Millis> {
        let (_, declares) = self.owed(now)?;
        declares.map(|_| self.submit_at)
    }

    /// The next thing to do. Do it and call again until there is none, then wait for news or for
    /// [`next_deadline`](Self::next_deadline).
    pub fn poll(&mut self, now: Millis) -> Option<Action> {
        if let Some(action) = self.link.poll(now) {
            return Some(action);
        }
        // Behind a balancer, a poll may reach a server that is well while the socket's has frozen.
        let is_prompt =
            self.link.connection() == Connection::Online && self.link.late_at().is_none_or(|at| now < at);
        self.polling.follow_socket(self.link.is_stopped() || is_prompt, now);
        if self.polling.poll(now) {
            let owed = self.owed(now).filter(|_| self.polling.is_welcomed);
            let report =
                owed.map(|(moves, declares)| self.report(self.confirmed_moves().min(moves), moves, declares));
            return Some(Action::Poll(Poll { tab: self.tab, ping: now, report }));
        }
        let (moves, declares) = self.owed(now)?;
        if self.report_due(now).is_some_and(|due| due <= now) {
            let from = self.sent.moves.min(moves);
            let to = moves.min(from + MOST_MOVES_A_REPORT);
            self.sent = Sent { moves: to, declaration: declares.filter(|_| to == moves) };
            self.report_at = if to == moves { now + BATCH_MS } else { now };
            return Some(Action::Send(ClientMessage::Report(self.report(from, to, self.sent.declaration))));
        }
        if now < self.submit_due(now)? {
            return None;
        }
        self.submit_at = now + RESUBMIT_MS;
        Some(Action::Submit(self.report(0, moves, declares)))
    }

    /// When to poll next, which includes the instants at which the phase turns.
    pub fn next_deadline(&self, now: Millis) -> Option<Millis> {
        let turn = match (&self.view.stage, self.elapsed(now)) {
            (&Stage::Racing { deadline_ms, .. }, Some(time)) => {
                [self.starts_ms(), Millis::from(deadline_ms) + 1]
                    .into_iter()
                    .filter(|&turn| turn > time)
                    .min()
                    .map(|turn| now + turn - time)
            }
            _ => None,
        };
        [
            self.link.next_deadline(),
            self.link.late_at().filter(|&at| at > now),
            self.polling.next_deadline(),
            self.report_due(now),
            self.submit_due(now),
            turn,
        ]
        .into_iter()
        .flatten()
        .min()
    }
}
