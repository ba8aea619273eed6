//! The server's part: it does a race's effects, and when it is killed keeps only what it has saved.
//! When it is frozen it keeps all, and does nothing.

use std::ops::Range;

use puzzle::Distance;
use race::{
    Applied, Command, Effect, Event, MemberId, Millis, Race, Refusal, SAVE_MOVES_MS, Sitting, Stage, View,
    protocol::{ClientMessage, Poll, SNAPSHOT_MS, ServerMessage},
    scene::{Held, Picture, Polled, Screen, Viewer},
};

use crate::{
    network::Network,
    packet::{Page, Press, Socket, ToPhone, ToServer},
    plan::{Cause, Outage, Plan, TABLES},
    stored::{Stored, player},
};

/// The real server takes a shorter freeze for lag.
const UNNOTICED_MS: Millis = 700;

fn viewer(phone: usize, held: Held) -> Viewer {
    Viewer { you: Some(MemberId(phone as u32)), screen: Screen::Phone, held }
}

#[derive(Clone)]
struct OpenSocket {
    page: Page,
    socket: Socket,
    viewer: Viewer,
}

pub struct Server {
    /// It is `None` until somebody asks for it after a restart.
    sitting: Option<Sitting>,
    picture: Option<Picture>,
    pub stored: Stored,
    sockets: Vec<Option<OpenSocket>>,
    /// The answer to a ranking, and when it will be ready.
    ranking: Option<(Millis, Event)>,
    /// The last snapshot had this revision, and left at this time.
    published_revision: u64,
    published_at: Millis,
    /// How many of the plan's outages have begun.
    outages: usize,
    /// This is the last pulse that was stored before the latest outage.
    alive_at: Millis,
    /// This is set while the race has moves that are not stored.
    save_moves_at: Option<Millis>,
    /// The race has yet to be told of this freeze.
    freeze: Option<Range<Millis>>,
    /// No timer rings before this.
    timers_from: Millis,
}

impl Server {
    pub fn new(plan: &Plan, lobby: Stored) -> Self {
        Self {
            sitting: Some(lobby.load()),
            picture: None,
            stored: lobby,
            sockets: vec![None; plan.players.len()],
            ranking: None,
            published_revision: 0,
            published_at: 0,
            outages: 0,
            alive_at: 0,
            save_moves_at: None,
            freeze: None,
            timers_from: 0,
        }
    }

    fn race(&self) -> &Race {
        self.sitting.as_ref().expect("it has been loaded").race()
    }

    fn apply(&mut self, event: Event, network: &mut Network) -> Result<(), Refusal> {
        if matches!(event, Event::Command(_, Command::Report(_))) {
            self.save_moves_at.get_or_insert(network.now + SAVE_MOVES_MS);
        }
        self.change(|sitting, now| sitting.apply(event, now), network)
    }

    fn change(
        &mut self,
        make: impl FnOnce(&mut Sitting, Millis) -> Applied,
        network: &mut Network,
    ) -> Result<(), Refusal> {
        self.check_for_freeze(network);
        let applied = make(self.sitting.as_mut().expect("it has been loaded"), network.server_time());
        for effect in applied.effects {
            self.perform(effect, network);
        }
        applied.answer
    }

    fn check_for_freeze(&mut self, network: &mut Network) {
        let (Some(freeze), Some(sitting)) = (self.freeze.take(), &mut self.sitting) else { return };
        let epoch = network.plan.epoch;
        for effect in sitting.apply_freeze(epoch + freeze.start, epoch + freeze.end).effects {
            self.perform(effect, network);
        }
    }

    fn save(&mut self) {
        self.stored = Stored::of(self.sitting.as_ref().expect("it has been loaded"));
        self.save_moves_at = None;
    }

    fn perform(&mut self, effect: Effect, network: &mut Network) {
        match effect {
            Effect::Save => {
                if self.race().phase() == race::Phase::Ended {
                    self.apply(Event::Saved(Vec::new()), network).expect("it has ended");
                }
                self.save();
            }
            Effect::Rank(positions) => {
                let distance = |position| Distance::Exactly(TABLES.search(position).finish().moves() as u32);
                let answer = Event::Ranked(positions.into_iter().map(distance).collect());
                self.ranking = Some((network.now + network.rng.i64(0..500), answer));
            }
            other => panic!("nothing here calls for {other:?}"),
        }
    }

    /// Every view that leaves is searched here for what it must not hold yet, and so is every scene, which is made of
    /// one. Nor may it ever name another host than the one who leads.
    fn view(&self, plan: &Plan) -> Result<Box<View>, String> {
        let view = self.race().view();
        if plan.leading.is_some() && view.host != Some(MemberId(0)) {
            return Err(format!("the host is usurped by {:?}", view.host));
        }
        let json = serde_json::to_string(&view).expect("a view is plain data");
        let mut secrets =
            vec![plan.deal.seed.expect("it was dealt").to_string(), "route".into(), "distance".into()];
        if view.stage == Stage::Lobby {
            secrets.push(plan.deal.board.to_string());
        }
        match secrets.iter().find(|secret| view.results().is_none() && json.contains(*secret)) {
            Some(secret) => Err(format!("{secret} leaked early")),
            None => Ok(Box::new(view)),
        }
    }

    fn picture(&mut self) -> &Picture {
        let sitting = self.sitting.as_ref().expect("it has been loaded");
        let picture = match self.picture.take() {
            Some(last) if last.revision() == sitting.race().revision() => last,
            last => Picture::new(sitting.scene(), last.as_ref()),
        };
        self.picture.insert(picture)
    }

    fn next_deadline(&self, plan: &Plan) -> Option<Millis> {
        Some(self.sitting.as_ref()?.race().next_deadline()? - plan.epoch)
    }

    fn snapshot_due(&self) -> Option<Millis> {
        let has_changed = self.sitting.as_ref()?.race().revision() != self.published_revision;
        has_changed.then_some(self.published_at + SNAPSHOT_MS)
    }

    pub fn wake_at(&self, network: &Network) -> Option<Millis> {
        let tick = self.next_deadline(network.plan);
        let timers =
            [tick, self.ranking.as_ref().map(|(due, _)| *due), self.snapshot_due(), self.save_moves_at];
        let timer = timers.into_iter().flatten().min().map(|due| due.max(self.timers_from));
        let outage = network.plan.outages.get(self.outages).map(|outage| outage.during.start);
        timer.into_iter().chain(outage).min()
    }

    pub fn wake(&mut self, network: &mut Network) -> Result<(), String> {
        let (plan, now) = (network.plan, network.now);
        if let Some(outage) = plan.outages.get(self.outages).filter(|outage| outage.during.start <= now) {
            self.begin_outage(outage, network);
        }
        if now < self.timers_from {
            return Ok(());
        }
        self.check_for_freeze(network);
        if let Some((_, answer)) = self.ranking.take_if(|(due, _)| *due <= now) {
            self.apply(answer, network).ok();
        }
        if self.next_deadline(plan).is_some_and(|deadline| deadline <= now) {
            self.apply(Event::Tick, network).ok();
        }
        if self.save_moves_at.is_some_and(|due| due <= now) {
            self.save();
        }
        if self.snapshot_due().is_some_and(|due| due <= now) {
            self.publish(network)?;
        }
        Ok(())
    }

    fn begin_outage(&mut self, outage: &Outage, network: &mut Network) {
        let previous = network.plan.outages[..self.outages].last();
        let pulsing_from = previous.map_or(0, |previous| previous.during.end + 20_000);
        if pulsing_from <= network.now {
            self.alive_at = network.now / 1_000 * 1_000;
        }
        self.outages += 1;
        if outage.is_fatal() {
            self.die(outage, network);
        } else {
            self.stand_still(outage, network);
        }
    }

    /// On waking, the timers may ring before the sockets are read, or after. After a sleep they can be a second late.
    fn stand_still(&mut self, outage: &Outage, network: &mut Network) {
        let Range { start, end } = outage.during;
        let most_late_ms = if outage.cause == Cause::Freeze { 1 } else { (end - start).min(1_000) };
        self.timers_from = end + network.rng.i64(0..=most_late_ms);
        if end - start > UNNOTICED_MS && self.sitting.is_some() {
            let since = self.freeze.as_ref().map_or(start, |earlier| earlier.start);
            self.freeze = Some(since..end);
        }
    }

    /// Loses all that is not stored.
    fn die(&mut self, outage: &Outage, network: &mut Network) {
        for held in &mut self.sockets {
            if let Some(OpenSocket { page, socket, .. }) = held.take()
                && outage.cause == Cause::Kill
            {
                network.send_to_phone(page, ToPhone::Closed(socket));
            }
        }
        self.sitting = None;
        self.picture = None;
        self.ranking = None;
        self.published_revision = 0;
        self.published_at = 0;
        self.save_moves_at = None;
        self.freeze = None;
    }

    /// Loads the stored race, and starts again on what it was waiting for.
    fn resume(&mut self, network: &mut Network) {
        self.sitting = Some(self.stored.load());
        self.apply(Event::Resumed(network.plan.epoch + self.alive_at), network).ok();
        if let Some(effect) = self.race().awaited() {
            self.perform(effect, network);
        }
    }

    fn publish(&mut self, network: &mut Network) -> Result<(), String> {
        let snapshot = ServerMessage::Snapshot(self.view(network.plan)?);
        let mut sockets = std::mem::take(&mut self.sockets);
        for OpenSocket { page, socket, viewer } in sockets.iter_mut().flatten() {
            if network.plan.players[page.phone].has_old_app {
                network.send_to_phone(*page, ToPhone::Said(*socket, snapshot.clone()));
            } else if let Some(frame) = self.picture().frame_for(viewer) {
                network.send_to_phone(*page, ToPhone::Frame(*socket, frame));
            }
        }
        self.sockets = sockets;
        self.published_revision = self.race().revision();
        self.published_at = network.now;
        Ok(())
    }

    pub fn handle_packet(
        &mut self,
        page: Page,
        message: ToServer,
        network: &mut Network,
    ) -> Result<(), String> {
        let (plan, who, now) = (network.plan, player(page.phone), network.server_time());
        let outage = plan.outages.iter().find(|outage| outage.during.contains(&network.now));
        let is_refused =
            outage.map_or(plan.players[page.phone].is_blocked, |outage| outage.cause == Cause::Kill);
        if is_refused && let ToServer::Open(socket, _) = &message {
            network.send_to_phone(page, ToPhone::Closed(*socket));
            return Ok(());
        }
        let held = self.sockets[page.phone].as_ref().map(|open| open.socket);
        if outage.is_some()
            || matches!(message, ToServer::Say(socket, _) | ToServer::Close(socket) if held != Some(socket))
        {
            return Ok(());
        }
        if self.sitting.is_none() {
            self.resume(network);
        }
        let answer = match message {
            ToServer::Open(socket, tab) => {
                if self.apply(Event::Claimed(who, tab), network).is_err() {
                    network.send_to_phone(page, ToPhone::Said(socket, ServerMessage::Replaced));
                    return Ok(());
                }
                self.apply(Event::Connected(who), network).ok();
                let open = OpenSocket { page, socket, viewer: viewer(page.phone, Held::default()) };
                if let Some(older) = self.sockets[page.phone].replace(open) {
                    network.send_to_phone(older.page, ToPhone::Closed(older.socket));
                }
                network.send_to_phone(
                    page,
                    ToPhone::Said(socket, self.race().welcome(who).expect("all have joined")),
                );
                return self.publish(network);
            }
            ToServer::Close(_) => {
                self.sockets[page.phone] = None;
                return self.apply(Event::Disconnected(who), network).map_err(|refusal| refusal.to_string());
            }
            ToServer::Say(socket, ClientMessage::Ping(ping)) => {
                ToPhone::Said(socket, ServerMessage::Pong { ping, now })
            }
            ToServer::Say(socket, ClientMessage::Report(report)) => {
                match self.apply(Event::Command(who, Command::Report(report)), network) {
                    Ok(()) => return Ok(()),
                    Err(refusal) => ToPhone::Said(socket, ServerMessage::Refused(refusal)),
                }
            }
            ToServer::Join(asked) => ToPhone::Joined {
                asked,
                server: now,
                you: MemberId(page.phone as u32),
                view: self.view(plan)?,
            },
            ToServer::Command(command) => {
                ToPhone::Answer(match self.apply(Event::Command(who, command), network) {
                    Ok(()) => ServerMessage::Snapshot(self.view(plan)?),
                    Err(refusal) => ServerMessage::Refused(refusal),
                })
            }
            ToServer::Press(press) => match self.press(page.phone, press, network)? {
                Some(answer) => answer,
                None => return Ok(()),
            },
            ToServer::Poll(poll) => {
                let (ping, reported) = (poll.ping, self.take_poll(page.phone, poll, network));
                self.view(plan)?;
                ToPhone::Polled(
                    reported.and_then(|reported| self.race().poll_answer(who, ping, reported, now)),
                )
            }
            ToServer::PollScene(poll, held) => {
                let (ping, reported) = (poll.ping, self.take_poll(page.phone, poll, network));
                self.view(plan)?;
                let messages =
                    reported.and_then(|reported| self.race().poll_messages(who, ping, reported, now));
                let changes = self.picture().changes_for(&mut viewer(page.phone, held));
                ToPhone::PolledScene(messages.map(|messages| Box::new(Polled { messages, changes })))
            }
        };
        network.send_to_phone(page, answer);
        Ok(())
    }

    /// Gives the answer to a press that was taken.
    fn press(
        &mut self,
        phone: usize,
        press: Press,
        network: &mut Network,
    ) -> Result<Option<ToPhone>, String> {
        let answer = match press.clone() {
            Press::Command(command) => self.apply(Event::Command(player(phone), command), network),
            Press::Order(order) => {
                self.change(|sitting, now| sitting.order(player(phone), order, now), network)
            }
        };
        if answer.is_err() {
            return Ok(None);
        }
        if network.plan.leading.is_some() && phone != 0 {
            return Err(format!("phone {phone} does not lead, and got away with {press:?}"));
        }
        let view = self.view(network.plan)?;
        Ok(Some(if network.plan.players[phone].has_old_app {
            ToPhone::Answer(ServerMessage::Snapshot(view))
        } else {
            ToPhone::Acted(Box::new(self.picture().changes_for(&mut viewer(phone, Held::default()))))
        }))
    }

    /// Gives what came of the poll's report, if it held one.
    fn take_poll(
        &mut self,
        phone: usize,
        poll: Poll,
        network: &mut Network,
    ) -> Result<Option<Result<(), Refusal>>, Refusal> {
        let who = player(phone);
        self.apply(Event::Claimed(who, poll.tab), network)?;
        self.apply(Event::Polled(who), network).ok();
        Ok(poll.report.map(|report| self.apply(Event::Command(who, Command::Report(report)), network)))
    }
}
