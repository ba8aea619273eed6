//! How an owner answers what it is asked.

use race::{
    Command, Event, MemberId, Millis, PlayerId, Refusal, Report, View,
    protocol::{Poll, ServerMessage},
    scene::{Changes, Held, Picture, Polled, Screen, Viewer},
};

use super::{Owner, publishing::Answer};
use crate::races::{
    feed::Version,
    handle::{Deed, Reply, Request, Subscription},
};

/// What came of a poll's report, if it held one.
type Reported = Option<Result<(), Refusal>>;

impl Owner {
    pub(super) async fn handle_request(&mut self, request: Request, at: Millis) {
        self.active_at = at;
        if !self.is_crowd() {
            self.save().await;
        }
        match request {
            Request::Command(player, command, reply) => {
                let answer = self.command(player, command, at).await;
                self.reply(reply, answer);
            }
            Request::Act(player, deed, screen, reply) => self.act(player, deed, screen, reply, at).await,
            Request::Poll(player, poll, reply) => {
                let answer = self.poll(player, poll, at).await;
                self.reply(reply, answer);
            }
            Request::PollScene(player, poll, screen, held, reply) => {
                self.poll_scene(player, poll, (screen, held), reply, at).await
            }
            Request::Connect(player, tab, version, reply) => {
                let answer = self.connect(player, tab, version, at).await;
                self.reply(reply, answer);
            }
            Request::People(player, query, reply) => match self.member(player) {
                Ok(you) => {
                    let answer = move |picture: &Picture| drop(reply.send(Ok(picture.people(&query, you))));
                    self.answer_soon(you, Box::new(answer)).await;
                }
                Err(refusal) => self.reply(reply, Err(refusal)),
            },
            Request::ReadTable(player, reply) => {
                self.reply(reply, self.sitting.table_for_host(player).cloned())
            }
            Request::Nearby(players, reply) => {
                let revision = self.race().revision();
                let applied = self.sitting.note_nearby(&players, at);
                let answer = self.follow_up(applied, revision, at);
                self.reply(reply, answer);
            }
            Request::Read(reply) => self.reply(reply, Ok(self.race().clone())),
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
        let answer = self.apply(event, at);
        self.save().await;
        answer
    }

    /// Whoever gets no answer asks again, and finds the race's new owner.
    fn reply<T>(&self, reply: Reply<T>, answer: Result<T, Refusal>) {
        if !self.saver.is_taken_over {
            reply.send(answer).ok();
        }
    }

    /// Answers somebody who only looks. In a crowd the last picture will do, so that a poll is not held up.
    async fn answer_soon(&mut self, you: MemberId, answer: Answer) {
        match self.picture.as_ref().filter(|picture| self.is_crowd() && picture.shows(you)) {
            Some(picture) => answer(picture),
            None => self.answer_when_saved(answer).await,
        }
    }

    fn member(&self, player: PlayerId) -> Result<MemberId, Refusal> {
        self.race().member_id(player).ok_or(Refusal::NotJoined)
    }

    /// A crowd's whole view is too much for a phone, so a client that needs one is told to update.
    fn check_can_send_views(&self) -> Result<(), Refusal> {
        if self.is_crowd() { Err(Refusal::Outdated) } else { Ok(()) }
    }

    /// Does what a player asks, and gives their number at the table.
    async fn carry_out(&mut self, player: PlayerId, deed: Deed, at: Millis) -> Result<MemberId, Refusal> {
        // Closing a table takes everybody out of its lobby.
        let before = self.race().member_id(player);
        let answer = match deed {
            Deed::Command(Command::Rematch(id)) => self.open_next(player, id, at).await,
            Deed::Command(command) => self.apply(Event::Command(player, command), at),
            Deed::Order(order) => {
                self.check_for_freeze();
                let revision = self.race().revision();
                let applied = self.sitting.order(player, order, at);
                self.follow_up(applied, revision, at)
            }
        };
        // A refusal saves nothing, so no failed save would show that it was judged on a race that has moved on.
        if let (Err(_), Some(tenure)) = (&answer, &mut self.tenure) {
            tenure.doubt();
            self.check_tenure().await;
        }
        answer?;
        before.map_or_else(|| self.member(player), Ok)
    }

    async fn command(
        &mut self,
        player: PlayerId,
        command: Command,
        at: Millis,
    ) -> Result<(MemberId, View), Refusal> {
        self.check_can_send_views()?;
        let you = self.carry_out(player, Deed::Command(command), at).await;
        self.save().await;
        Ok((you?, self.race().view()))
    }

    async fn act(
        &mut self,
        player: PlayerId,
        deed: Deed,
        screen: Screen,
        reply: Reply<(MemberId, Changes)>,
        at: Millis,
    ) {
        let you = match self.carry_out(player, deed, at).await {
            Ok(you) => you,
            Err(refusal) => return self.reply(reply, Err(refusal)),
        };
        let answer = move |picture: &Picture| {
            reply.send(Ok((you, picture.changes_for(&mut Viewer::new(Some(you), screen))))).ok();
        };
        self.answer_when_saved(Box::new(answer)).await;
    }

    /// Gives this tab the seat, and tells any older one.
    fn admit(&mut self, player: PlayerId, tab: Millis, at: Millis) -> Result<(), Refusal> {
        if self.race().member_id(player).is_none() {
            self.apply(Event::Command(player, Command::Join(None)), at)?;
        }
        self.apply(Event::Claimed(player, tab), at)?;
        self.sockets.replace_other_tab(player, tab);
        Ok(())
    }

    fn take_poll(&mut self, player: PlayerId, poll: Poll, at: Millis) -> Result<Reported, Refusal> {
        self.admit(player, poll.tab, at)?;
        self.apply(Event::Polled(player), at)?;
        Ok(poll.report.map(|report| self.apply(Event::Command(player, Command::Report(report)), at)))
    }

    async fn poll(
        &mut self,
        player: PlayerId,
        poll: Poll,
        at: Millis,
    ) -> Result<Vec<ServerMessage>, Refusal> {
        self.check_can_send_views()?;
        let ping = poll.ping;
        let reported = self.take_poll(player, poll, at)?;
        self.save().await;
        self.race().poll_answer(player, ping, reported, at)
    }

    async fn poll_scene(
        &mut self,
        player: PlayerId,
        poll: Poll,
        (screen, held): (Screen, Held),
        reply: Reply<Polled>,
        at: Millis,
    ) {
        let ping = poll.ping;
        let taken = self.take_poll(player, poll, at).and_then(|reported| {
            Ok((self.member(player)?, self.race().poll_messages(player, ping, reported, at)?))
        });
        let (you, messages) = match taken {
            Ok(taken) => taken,
            Err(refusal) => return self.reply(reply, Err(refusal)),
        };
        let answer = move |picture: &Picture| {
            let changes = picture.changes_for(&mut Viewer { you: Some(you), screen, held });
            reply.send(Ok(Polled { messages, changes })).ok();
        };
        self.answer_soon(you, Box::new(answer)).await;
    }

    async fn connect(
        &mut self,
        player: PlayerId,
        tab: Millis,
        version: Version,
        at: Millis,
    ) -> Result<Subscription, Refusal> {
        if version == Version::Views {
            self.check_can_send_views()?;
        }
        self.admit(player, tab, at)?;
        self.apply(Event::Connected(player), at)?;
        let welcome = self.race().welcome(player)?;
        let subscription = self.sockets.add(player, tab, version, self.inbox.handle.clone(), welcome);
        // A crowd's next snapshot is never far off.
        if !self.is_crowd() {
            self.save().await;
            if !self.saver.is_taken_over {
                self.publish();
            }
        }
        Ok(subscription)
    }
}
