//! The server's part: it does a race's effects, and when it is killed keeps only what it has saved.

use puzzle::Distance;
use race::{
    Code, Command, Effect, Event, MemberId, Millis, PlayerId, Race, RaceId, Refusal, Stage, View,
    protocol::{ClientMessage, SNAPSHOT_MS, ServerMessage},
};

use crate::{
    plan::{Plan, TABLES},
    world::{Down, EPOCH, Network, Page, Socket, Up},
};

fn player(phone: usize) -> PlayerId {
    PlayerId([phone as u8; 16])
}

pub struct Relay {
    /// `None` until somebody asks for it after a restart.
    race: Option<Race>,
    stored: String,
    sockets: Vec<Option<(Page, Socket)>>,
    /// The answer to a ranking, and when it will be ready.
    ranking: Option<(Millis, Event)>,
    published: (u64, Millis),
    /// How many of the plan's outages have begun.
    outages: usize,
    /// The last pulse that was stored before the latest of them.
    alive_at: Millis,
}

impl Relay {
    pub fn new(plan: &Plan) -> Self {
        let mut race = Race::new(RaceId::from_random(1), Code::from_random(2), plan.terms.clone());
        let joins = (0..plan.players.len()).map(|phone| Event::Command(player(phone), Command::Join(None)));
        for event in joins.chain([Event::Dealt(plan.deal.clone())]) {
            race.apply(event, EPOCH).answer.expect("a lobby takes these");
        }
        let (stored, sockets) =
            (serde_json::to_string(&race).expect("a race is plain data"), vec![None; plan.players.len()]);
        Self { race: Some(race), stored, sockets, ranking: None, published: (0, 0), outages: 0, alive_at: 0 }
    }

    pub fn stored(&self) -> Race {
        serde_json::from_str(&self.stored).expect("a stored race can be read")
    }

    fn race(&self) -> &Race {
        self.race.as_ref().expect("it has been loaded")
    }

    fn apply(&mut self, event: Event, network: &mut Network) -> Result<(), Refusal> {
        let applied = self.race.as_mut().expect("it has been loaded").apply(event, EPOCH + network.now);
        applied.effects.into_iter().for_each(|effect| self.perform(effect, network));
        applied.answer
    }

    fn perform(&mut self, effect: Effect, network: &mut Network) {
        match effect {
            Effect::Save => {
                if self.race().phase() == race::Phase::Ended {
                    self.apply(Event::Saved(Vec::new()), network).expect("it has ended");
                }
                self.stored = serde_json::to_string(self.race()).expect("a race is plain data");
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
        secrets.extend((view.stage == Stage::Lobby).then(|| plan.deal.board.to_string()));
        match secrets.iter().find(|secret| view.results().is_none() && json.contains(*secret)) {
            Some(secret) => Err(format!("{secret} leaked early")),
            None => Ok(Box::new(view)),
        }
    }

    fn snapshot_due(&self) -> Option<Millis> {
        self.race
            .as_ref()
            .filter(|race| race.revision() != self.published.0)
            .map(|_| self.published.1 + SNAPSHOT_MS)
    }

    pub fn wake_at(&self, network: &Network) -> Option<Millis> {
        let tick = self.race.as_ref().and_then(Race::next_deadline).map(|deadline| deadline - EPOCH);
        let kill = network.plan.outages.get(self.outages).map(|outage| outage.during.start);
        [tick, kill, self.ranking.as_ref().map(|(due, _)| *due), self.snapshot_due()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn wake(&mut self, network: &mut Network) -> Result<(), String> {
        let (plan, now) = (network.plan, network.now);
        if let Some(outage) = plan.outages.get(self.outages).filter(|outage| outage.during.start <= now) {
            for (page, socket) in
                self.sockets.iter_mut().filter_map(Option::take).filter(|_| !outage.is_silent)
            {
                network.down(page, Down::Closed(socket));
            }
            let pulsing_from = plan.outages[..self.outages].last().map_or(0, |last| last.during.end + 20_000);
            if pulsing_from <= now {
                self.alive_at = now / 1_000 * 1_000;
            }
            (self.race, self.ranking, self.published, self.outages) = (None, None, (0, 0), self.outages + 1);
        }
        if let Some((_, answer)) = self.ranking.take_if(|(due, _)| *due <= now) {
            self.apply(answer, network).ok();
        }
        if self.race.as_ref().and_then(Race::next_deadline).is_some_and(|deadline| deadline <= EPOCH + now) {
            self.apply(Event::Tick, network).ok();
        }
        if self.snapshot_due().is_some_and(|due| due <= now) {
            self.publish(network)?;
        }
        Ok(())
    }

    fn publish(&mut self, network: &mut Network) -> Result<(), String> {
        let snapshot = ServerMessage::Snapshot(self.view(network.plan)?);
        for &(page, socket) in self.sockets.iter().flatten() {
            network.down(page, Down::Said(socket, snapshot.clone()));
        }
        self.published = (self.race().revision(), network.now);
        Ok(())
    }

    pub fn hear(&mut self, page: Page, up: Up, network: &mut Network) -> Result<(), String> {
        let (plan, who, now) = (network.plan, player(page.phone), EPOCH + network.now);
        let outage = plan.outages.iter().find(|outage| outage.during.contains(&network.now));
        let is_refused = outage.map_or(plan.players[page.phone].is_blocked, |outage| !outage.is_silent);
        if let (Up::Open(socket, _), true) = (&up, is_refused) {
            network.down(page, Down::Closed(*socket));
            return Ok(());
        }
        let held = self.sockets[page.phone].map(|(_, socket)| socket);
        if outage.is_some() || matches!(up, Up::Say(socket, _) | Up::Close(socket) if held != Some(socket)) {
            return Ok(());
        }
        if self.race.is_none() {
            self.race = Some(self.stored());
            self.apply(Event::Resumed(EPOCH + self.alive_at), network).ok();
            self.race().awaited().into_iter().for_each(|effect| self.perform(effect, network));
        }
        let answer = match up {
            Up::Open(socket, tab) if self.apply(Event::Claimed(who, tab), network).is_err() => {
                Down::Said(socket, ServerMessage::Replaced)
            }
            Up::Open(socket, _) => {
                self.apply(Event::Connected(who), network).ok();
                if let Some((page, older)) = self.sockets[page.phone].replace((page, socket)) {
                    network.down(page, Down::Closed(older));
                }
                network.down(page, Down::Said(socket, self.race().welcome(who).expect("all have joined")));
                return self.publish(network);
            }
            Up::Close(_) => {
                self.sockets[page.phone] = None;
                return self.apply(Event::Disconnected(who), network).map_err(|refusal| refusal.to_string());
            }
            Up::Say(socket, ClientMessage::Ping(ping)) => {
                Down::Said(socket, ServerMessage::Pong { ping, now })
            }
            Up::Say(socket, ClientMessage::Report(report)) => {
                match self.apply(Event::Command(who, Command::Report(report)), network) {
                    Ok(()) => return Ok(()),
                    Err(refusal) => Down::Said(socket, ServerMessage::Refused(refusal)),
                }
            }
            Up::Join(asked) => {
                Down::Joined { asked, server: now, you: MemberId(page.phone as u32), view: self.view(plan)? }
            }
            Up::Command(command) => Down::Answer(match self.apply(Event::Command(who, command), network) {
                Ok(()) => ServerMessage::Snapshot(self.view(plan)?),
                Err(refusal) => ServerMessage::Refused(refusal),
            }),
            Up::Poll(poll) if self.apply(Event::Claimed(who, poll.tab), network).is_err() => {
                Down::Polled(Err(Refusal::Replaced))
            }
            Up::Poll(poll) => {
                self.apply(Event::Polled(who), network).ok();
                let reported = poll
                    .report
                    .map(|report| self.apply(Event::Command(who, Command::Report(report)), network));
                self.view(plan)?;
                Down::Polled(self.race().poll_answer(who, poll.ping, reported, now))
            }
        };
        network.down(page, answer);
        Ok(())
    }
}
