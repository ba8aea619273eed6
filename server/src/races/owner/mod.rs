//! The task that owns one race: it hands it events and the time, does its effects, and publishes it.

mod requests;

use race::{Command, Effect, Event, Millis, Phase, PlayerId, Race, Refusal, Report, protocol::ServerMessage};
use tokio::{task::JoinSet, time::sleep_until};

use super::{
    clock,
    handle::{Letter, Post, Request},
    pace::{Load, Pace},
    saver::{Saved, Saver},
    sockets::Sockets,
};
use crate::{
    cluster::{Standing, Tenure},
    limits::Permit,
};

/// A result that nobody has open leaves memory after this long at most.
const ENDED_IDLE_MS: Millis = 3_000;

pub struct Owner {
    /// First, so that the race leaves the index before its sockets ask for it again.
    post: Post,
    race: Race,
    saver: Saver,
    tenure: Option<Tenure>,
    /// A rematch that has yet to be started.
    opening: Option<Box<Race>>,
    pace: Pace,
    sockets: Sockets,
    /// The search that the race is waiting for.
    work: JoinSet<Event>,
    active_at: Millis,
    /// Counts the race against its maker's limits, until it ends.
    permit: Option<Permit>,
}

enum Wake {
    Answer(Event),
    Saved(Saved),
    Closed(PlayerId),
    Time,
}

impl Owner {
    pub fn new(race: Race, post: Post, permit: Option<Permit>, tenure: Option<Tenure>) -> Box<Self> {
        post.players.send_replace(race.players().collect());
        Box::new(Self {
            post,
            race,
            saver: Saver::new(tenure.as_ref().map(|tenure| tenure.epoch)),
            tenure,
            opening: None,
            pace: Pace::default(),
            sockets: Sockets::default(),
            work: JoinSet::new(),
            active_at: clock::now(),
            permit,
        })
    }

    /// It starts by saving the race.
    pub fn saving(mut self: Box<Self>) -> Box<Self> {
        self.saver.want();
        self
    }

    pub async fn run(mut self: Box<Self>) {
        self.race.awaited().into_iter().for_each(|effect| self.perform(effect));
        while !self.post.inbox.is_empty() || self.expires_at().is_none_or(|expiry| clock::now() < expiry) {
            self.save().await;
            if self.saver.is_taken_over {
                return;
            }
            if self.snapshot_due().is_some_and(|due| due <= clock::now()) {
                self.publish();
            }
            let (mut first, wake) = self.wait().await;
            self.check_tenure().await;
            let woke_at = clock::now();
            // Requests go first, so that a move which came in time is not overtaken by its deadline.
            for _ in 0..self.post.inbox.len() + usize::from(first.is_some()) {
                let Some((at, request)) = first.take().or_else(|| self.post.inbox.try_recv().ok()) else {
                    break;
                };
                match *request {
                    _ if self.saver.is_taken_over => return,
                    Request::Stop => return Box::pin(self.stop()).await,
                    Request::Report(player, report) => self.report(player, report, at),
                    // Boxed, or every race would keep room for it.
                    request => Box::pin(self.serve(request, at)).await,
                }
            }
            match wake {
                _ if self.saver.is_taken_over => return,
                Wake::Answer(answer) => self.tell_at(answer, woke_at),
                Wake::Saved(saved) => self.take_saved(saved),
                // One of those requests may have been their new socket.
                Wake::Closed(player) if !self.sockets.has(player) => {
                    self.active_at = woke_at;
                    self.tell_at(Event::Disconnected(player), woke_at);
                }
                _ if self.post.inbox.is_empty()
                    && self.race.next_deadline().is_some_and(|due| due <= clock::now()) =>
                {
                    self.tell(Event::Tick)
                }
                _ => {}
            }
        }
    }

    /// Plain moves wait in the inbox for the next snapshot: each has its time of arrival on it.
    /// Gives the first request too, if it had to take that out.
    async fn wait(&mut self) -> (Option<Letter>, Wake) {
        let deadlines = [self.race.next_deadline(), self.saver.next_deadline(), self.expires_at()];
        let (mut first, mut batch_ends) = (None, self.snapshot_due());
        let wake = loop {
            let wake_at = deadlines.into_iter().chain([batch_ends]).flatten().min();
            tokio::select! {
                biased;
                () = sleep_until(clock::instant(wake_at.unwrap_or_default())), if wake_at.is_some() => break Wake::Time,
                Some(Ok(answer)) = self.work.join_next() => break Wake::Answer(answer),
                saved = self.saver.finished() => break Wake::Saved(saved),
                player = self.sockets.closed() => break Wake::Closed(player),
                () = self.post.handle.bell.notified(), if batch_ends.is_some() => break Wake::Time,
                Some((at, request)) = self.post.inbox.recv(), if batch_ends.is_none() => {
                    if !first.insert((at, request)).1.can_wait() {
                        break Wake::Time;
                    }
                    batch_ends = Some(at + Load::of(&self.post.registry.gate).hold_ms());
                }
            }
        };
        (first, wake)
    }

    /// After every wait, since the node may have frozen in it.
    async fn check_tenure(&mut self) {
        let Some(tenure) = &mut self.tenure else { return };
        match tenure.check().await {
            Standing::Held => {}
            Standing::HeldThrough(since) => self.tell(Event::Outage(since)),
            Standing::Lost => self.saver.is_taken_over = true,
        }
    }

    async fn stop(&mut self) {
        if self.race.go().is_some() && !self.race.is_saved() {
            self.tell(Event::Tick);
            self.saver.want();
        }
        self.saver.insist();
        while !self.saver.is_idle()
            && !self.saver.is_taken_over
            && self.saver.next_deadline().is_none_or(|due| due <= clock::now())
        {
            match self.saver.next_deadline() {
                Some(_) => self.save().await,
                None => drop(self.saver.finished().await),
            }
        }
    }

    /// A race stays for as long as it is running, or holds anything that is not stored.
    fn expires_at(&self) -> Option<Millis> {
        let idle = Millis::from(self.post.registry.gate.limits.idle_ms);
        let idle = match self.race.phase() {
            Phase::Lobby => idle,
            // A player who polls has it open for as long as they count as present.
            Phase::Ended if self.race.is_polled() => idle,
            Phase::Ended => idle.min(ENDED_IDLE_MS),
            _ => return None,
        };
        (self.sockets.is_empty() && self.saver.is_idle()).then_some(self.active_at + idle)
    }

    fn snapshot_due(&self) -> Option<Millis> {
        self.pace.due().filter(|_| !self.sockets.is_empty())
    }

    fn publish(&mut self) {
        let mut text = Vec::with_capacity(400 + 200 * self.race.seat_count());
        let snapshot = ServerMessage::Snapshot(Box::new(self.race.view()));
        serde_json::to_writer(&mut text, &snapshot).expect("a view is plain data");
        self.sockets.publish(text.try_into().expect("JSON is text"));
        metrics::counter!("tilerace_snapshots_total").increment(1);
        self.pace.sent(clock::now(), Load::of(&self.post.registry.gate));
    }

    async fn save(&mut self) {
        if self.saver.next_deadline().is_some() {
            let saved = Box::pin(self.saver.save(&self.race, &self.post.registry)).await;
            self.take_saved(saved);
            self.check_tenure().await;
        }
    }

    fn take_saved(&mut self, saved: Saved) {
        let Some(ratings) = saved else { return };
        let (size, seats) = (self.race.terms().settings.size, self.race.seat_count());
        tracing::debug!(%size, seats, rated = ratings.len(), "a result is saved");
        metrics::counter!("tilerace_results_total").increment(1);
        self.tell(Event::Saved(ratings));
    }

    fn apply(&mut self, event: Event, at: Millis) -> Result<(), Refusal> {
        let is_join = matches!(event, Event::Command(_, Command::Join(_) | Command::Seek));
        let is_moves = matches!(event, Event::Command(_, Command::Report(Report { declares: None, .. })));
        let revision = self.race.revision();
        let applied = self.race.apply(event, at);
        match self.race.revision() == revision {
            true => {}
            false if is_moves && applied.effects.is_empty() => {
                self.pace.moved(at, Load::of(&self.post.registry.gate))
            }
            false => self.pace.changed(at),
        }
        if is_join {
            self.post.players.send_replace(self.race.players().collect());
        }
        applied.effects.into_iter().for_each(|effect| self.perform(effect));
        if self.race.phase() == Phase::Ended {
            self.permit = None;
        }
        applied.answer
    }

    /// Applies an event whose answer nobody is waiting for.
    fn tell(&mut self, event: Event) {
        self.tell_at(event, clock::now());
    }

    fn tell_at(&mut self, event: Event, at: Millis) {
        if let Err(refusal) = self.apply(event, at) {
            tracing::debug!(%refusal, "an event was refused");
        }
    }

    fn perform(&mut self, effect: Effect) {
        let solving = self.post.registry.solving.clone();
        match effect {
            Effect::Save => self.saver.want(),
            Effect::Deal(size, shuffle) => {
                let job = solving.job();
                // Cancels a deal for earlier settings.
                self.work = JoinSet::new();
                self.work.spawn(async move { Event::Dealt((solving.deal(size, shuffle).await, job).0) });
            }
            Effect::Rank(positions) => {
                let job = solving.job();
                self.work.spawn(async move { Event::Ranked((solving.rank(positions).await, job).0) });
            }
            Effect::Open(rematch) => self.opening = Some(rematch),
            Effect::FewestBeaten(board, route) => {
                tracing::error!(%board, %route, "a route beat the proven Fewest: the solver is at fault, please report this");
            }
        }
    }
}
