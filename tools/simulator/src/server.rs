//! The server's part: it does a race's effects, and when it is killed keeps only what it has saved.
//! When it is frozen it keeps all, and does nothing.

use std::ops::Range;

use puzzle::Distance;
use race::{
    Code, Command, Effect, Event, MemberId, Millis, PlayerId, Race, RaceId, Refusal, SAVE_MOVES_MS, Stage,
    View,
    protocol::{ClientMessage, SNAPSHOT_MS, ServerMessage},
};

use crate::{
    network::{EPOCH, Network},
    packet::{Page, Socket, ToPhone, ToServer},
    plan::{Cause, Outage, Plan, TABLES},
};

/// The real server takes a shorter freeze for lag.
const UNNOTICED_MS: Millis = 700;

fn player(phone: usize) -> PlayerId {
    PlayerId([phone as u8; 16])
}

pub struct Server {
    /// It is `None` until somebody asks for it after a restart.
    race: Option<Race>,
    stored: String,
    sockets: Vec<Option<(Page, Socket)>>,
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
    pub fn new(plan: &Plan) -> Self {
        let mut race = Race::new(RaceId::from_random(1), Code::from_random(2), plan.terms.clone());
        let joins = (0..plan.players.len()).map(|phone| Event::Command(player(phone), Command::Join(None)));
        for event in joins.chain([Event::Dealt(plan.deal.clone())]) {
            race.apply(event, EPOCH).answer.expect("a lobby takes these");
        }
        Self {
            stored: serde_json::to_string(&race).expect("a race is plain data"),
            race: Some(race),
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

    pub fn stored(&self) -> Race {
        serde_json::from_str(&self.stored).expect("a stored race can be read")
    }

    fn race(&self) -> &Race {
        self.race.as_ref().expect("it has been loaded")
    }

    fn apply(&mut self, event: Event, network: &mut Network) -> Result<(), Refusal> {
        self.check_for_freeze(network);
        if matches!(event, Event::Command(_, Command::Report(_))) {
            self.save_moves_at.get_or_insert(network.now + SAVE_MOVES_MS);
        }
        let applied = self.race.as_mut().expect("it has been loaded").apply(event, EPOCH + network.now);
        for effect in applied.effects {
            self.perform(effect, network);
        }
        applied.answer
    }

    fn check_for_freeze(&mut self, network: &mut Network) {
        let (Some(freeze), Some(race)) = (self.freeze.take(), &mut self.race) else { return };
        for effect in race.apply_freeze(EPOCH + freeze.start, EPOCH + freeze.end).effects {
            self.perform(effect, network);
        }
    }

    fn save(&mut self) {
        self.stored = serde_json::to_string(self.race()).expect("a race is plain data");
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

    /// Every view that leaves is searched here for what it must not hold yet.
    fn view(&self, plan: &Plan) -> Result<Box<View>, String> {
        let view = self.race().view();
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

    fn snapshot_due(&self) -> Option<Millis> {
        let has_changed = self.race.as_ref()?.revision() != self.published_revision;
        has_changed.then_some(self.published_at + SNAPSHOT_MS)
    }

    pub fn wake_at(&self, network: &Network) -> Option<Millis> {
        let tick = self.race.as_ref().and_then(Race::next_deadline).map(|deadline| deadline - EPOCH);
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
        if self.race.as_ref().and_then(Race::next_deadline).is_some_and(|deadline| deadline <= EPOCH + now) {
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
        if end - start > UNNOTICED_MS && self.race.is_some() {
            let since = self.freeze.as_ref().map_or(start, |earlier| earlier.start);
            self.freeze = Some(since..end);
        }
    }

    /// Loses all that is not stored.
    fn die(&mut self, outage: &Outage, network: &mut Network) {
        for held in &mut self.sockets {
            if let Some((page, socket)) = held.take()
                && outage.cause == Cause::Kill
            {
                network.send_to_phone(page, ToPhone::Closed(socket));
            }
        }
        self.race = None;
        self.ranking = None;
        self.published_revision = 0;
        self.published_at = 0;
        self.save_moves_at = None;
        self.freeze = None;
    }

    /// Loads the stored race, and starts again on what it was waiting for.
    fn resume(&mut self, network: &mut Network) {
        self.race = Some(self.stored());
        self.apply(Event::Resumed(EPOCH + self.alive_at), network).ok();
        if let Some(effect) = self.race().awaited() {
            self.perform(effect, network);
        }
    }

    fn publish(&mut self, network: &mut Network) -> Result<(), String> {
        let snapshot = ServerMessage::Snapshot(self.view(network.plan)?);
        for &(page, socket) in self.sockets.iter().flatten() {
            network.send_to_phone(page, ToPhone::Said(socket, snapshot.clone()));
        }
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
        let (plan, who, now) = (network.plan, player(page.phone), EPOCH + network.now);
        let outage = plan.outages.iter().find(|outage| outage.during.contains(&network.now));
        let is_refused =
            outage.map_or(plan.players[page.phone].is_blocked, |outage| outage.cause == Cause::Kill);
        if is_refused && let ToServer::Open(socket, _) = &message {
            network.send_to_phone(page, ToPhone::Closed(*socket));
            return Ok(());
        }
        let held = self.sockets[page.phone].map(|(_, socket)| socket);
        if outage.is_some()
            || matches!(message, ToServer::Say(socket, _) | ToServer::Close(socket) if held != Some(socket))
        {
            return Ok(());
        }
        if self.race.is_none() {
            self.resume(network);
        }
        let answer = match message {
            ToServer::Open(socket, tab) => {
                if self.apply(Event::Claimed(who, tab), network).is_err() {
                    network.send_to_phone(page, ToPhone::Said(socket, ServerMessage::Replaced));
                    return Ok(());
                }
                self.apply(Event::Connected(who), network).ok();
                if let Some((page, older)) = self.sockets[page.phone].replace((page, socket)) {
                    network.send_to_phone(page, ToPhone::Closed(older));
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
            ToServer::Poll(poll) => {
                if self.apply(Event::Claimed(who, poll.tab), network).is_err() {
                    network.send_to_phone(page, ToPhone::Polled(Err(Refusal::Replaced)));
                    return Ok(());
                }
                self.apply(Event::Polled(who), network).ok();
                let reported = poll
                    .report
                    .map(|report| self.apply(Event::Command(who, Command::Report(report)), network));
                self.view(plan)?;
                ToPhone::Polled(self.race().poll_answer(who, poll.ping, reported, now))
            }
        };
        network.send_to_phone(page, answer);
        Ok(())
    }
}
