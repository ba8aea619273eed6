//! How an owner answers what it is asked.

use race::{
    Command, Event, Millis, PlayerId, Refusal, Report,
    protocol::{Poll, ServerMessage},
};

use super::Owner;
use crate::races::handle::{Reply, Request, Subscription};

impl Owner {
    pub(super) async fn handle_request(&mut self, request: Request, at: Millis) {
        self.active_at = at;
        self.save().await;
        match request {
            Request::Command(player, command, reply) => {
                let answer = self.commit(Event::Command(player, command), at).await;
                let you = answer.and_then(|()| self.race.member_id(player).ok_or(Refusal::NotJoined));
                self.reply(reply, you.map(|you| (you, self.race.view())));
            }
            Request::Poll(player, poll, reply) => {
                let answer = self.poll(player, poll, at).await;
                self.reply(reply, answer);
            }
            Request::Connect(player, tab, reply) => {
                let answer = self.connect(player, tab, at).await;
                self.reply(reply, answer);
            }
            Request::Read(reply) => self.reply(reply, Ok(self.race.clone())),
            Request::Forget(player, reply) => {
                // Their page would otherwise connect again, and sit down anew.
                self.sockets.notify(player, ServerMessage::Replaced);
                let answer = self.commit(Event::Forgotten(player), at).await;
                self.reply(reply, answer);
            }
            Request::ForgetGhost(reply) => {
                let answer = self.commit(Event::GhostForgotten, at).await;
                self.reply(reply, answer);
            }
            Request::Outage(since) => self.apply_unasked(Event::Outage(since), at),
            Request::Report(..) | Request::Stop => unreachable!("`run` takes these"),
        }
    }

    pub(super) fn handle_report(&mut self, player: PlayerId, report: Report, at: Millis) {
        self.active_at = at;
        if let Err(refusal) = self.apply(Event::Command(player, Command::Report(report)), at) {
            self.sockets.notify(player, ServerMessage::Refused(refusal));
        }
    }

    /// Applies an event, and saves what it changed before its answer can leave.
    async fn commit(&mut self, event: Event, at: Millis) -> Result<(), Refusal> {
        let before = matches!(event, Event::Command(_, Command::Rematch(_))).then(|| self.race.clone());
        let answer = self.apply(event, at);
        if let Some(rematch) = self.pending_rematch.take()
            && let Some(before) = before
            && let Err(refusal) = self.rematches.open_rematch(*rematch).await
        {
            // The table must not be pointed at a race that is nowhere.
            self.race = before;
            return Err(refusal);
        }
        self.save().await;
        answer
    }

    /// Whoever gets no answer asks again, and finds the race's new owner.
    fn reply<T>(&self, reply: Reply<T>, answer: Result<T, Refusal>) {
        if !self.saver.is_taken_over {
            reply.send(answer).ok();
        }
    }

    /// Gives this tab the seat, and tells any older one.
    fn admit(&mut self, player: PlayerId, tab: Millis, at: Millis) -> Result<(), Refusal> {
        if self.race.member_id(player).is_none() {
            self.apply(Event::Command(player, Command::Join(None)), at)?;
        }
        self.apply(Event::Claimed(player, tab), at)?;
        self.sockets.replace_other_tab(player, tab);
        Ok(())
    }

    async fn poll(
        &mut self,
        player: PlayerId,
        poll: Poll,
        at: Millis,
    ) -> Result<Vec<ServerMessage>, Refusal> {
        self.admit(player, poll.tab, at)?;
        self.apply(Event::Polled(player), at)?;
        let reported =
            poll.report.map(|report| self.apply(Event::Command(player, Command::Report(report)), at));
        self.save().await;
        self.race.poll_answer(player, poll.ping, reported, at)
    }

    async fn connect(&mut self, player: PlayerId, tab: Millis, at: Millis) -> Result<Subscription, Refusal> {
        self.admit(player, tab, at)?;
        self.commit(Event::Connected(player), at).await?;
        let welcome = self.race.welcome(player)?;
        let subscription = self.sockets.add(player, tab, self.inbox.handle.clone(), welcome);
        if !self.saver.is_taken_over {
            self.publish();
        }
        Ok(subscription)
    }
}
