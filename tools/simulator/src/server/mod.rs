//! The server's part: it does a race's effects, and when it is killed keeps only what it has saved.
//! When it is frozen it keeps all, and does nothing.

mod outages;
mod requests;

use std::ops::Range;

use puzzle::Distance;
use race::{
    Applied, Command, Effect, Event, MemberId, Millis, Race, Refusal, SAVE_MOVES_MS, Sitting, Stage, View,
    protocol::{SNAPSHOT_MS, ServerMessage},
    scene::{Picture, Viewer},
};

use crate::{
    network::Network,
    packet::{Page, Socket, ToPhone},
    plan::{Plan, TABLES},
    stored::Stored,
};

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
            last => sitting.picture(last.as_ref()),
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
}
