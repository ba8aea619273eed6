//! The task that owns one race: it hands it events and the time, does its effects, and publishes it.

mod batches;
mod pace;
mod requests;
mod saver;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use race::{
    Command, Effect, Event, Millis, Phase, PlayerId, Race, Refusal, Report, SAVE_MOVES_MS,
    protocol::ServerMessage,
};
use tokio::{task::JoinSet, time::sleep_until};

pub use self::saver::SaveThread;
use self::{
    pace::{Load, Pace},
    saver::{Saved, Saver},
};
use super::{
    backlog::Waiting,
    handle::{Envelope, Request},
    index::Inbox,
    sockets::Sockets,
};
use crate::{
    clock,
    cluster::{Tenure, TenureStatus},
    freezes,
    limits::{Gate, Permit},
    solving::Solving,
};

/// A result that nobody has open leaves memory after this long at most.
const ENDED_IDLE_MS: Millis = 3_000;
/// Timers stand still while the machine sleeps, so a running race sets none for longer than this.
const LONGEST_TIMER_MS: Millis = 1_000;

/// What all owners share.
pub struct Services {
    pub gate: Arc<Gate>,
    pub solving: Arc<Solving>,
    pub save_thread: SaveThread,
}

/// How an owner starts its table's next race, which gets an owner of its own.
pub trait OpenRematch: Send + Sync {
    fn open_rematch(&self, race: Race) -> BoxFuture<'_, Result<(), Refusal>>;
}

pub struct Owner {
    /// This field is dropped first, so that the race leaves the index before its sockets ask for it again.
    inbox: Inbox,
    race: Race,
    services: Arc<Services>,
    rematches: Box<dyn OpenRematch>,
    saver: Saver,
    /// This counts the race in the backlog, while it holds anything that is not stored.
    unsaved: Option<Waiting>,
    /// Only a race in a cluster has a tenure.
    tenure: Option<Tenure>,
    /// The race has asked for this rematch, which has yet to be started.
    pending_rematch: Option<Box<Race>>,
    pace: Pace,
    sockets: Sockets,
    /// The race is waiting for this search.
    search: JoinSet<Event>,
    active_at: Millis,
    /// The race knows of every freeze that had ended by then.
    thawed_at: Millis,
    /// This is set while the race has moves that no save has taken.
    save_moves_at: Option<Millis>,
    /// This counts the race against its maker's limits, until it ends.
    permit: Option<Permit>,
}

/// Why the owner woke.
enum Wake {
    SearchEnded(Event),
    Saved(Saved),
    SocketClosed(PlayerId),
    /// A deadline has come, or a request that cannot wait.
    Due,
}

impl Owner {
    pub fn new(
        race: Race,
        inbox: Inbox,
        services: Arc<Services>,
        rematches: Box<dyn OpenRematch>,
        permit: Option<Permit>,
        tenure: Option<Tenure>,
    ) -> Box<Self> {
        inbox.list_players(race.players());
        Box::new(Self {
            inbox,
            race,
            services,
            rematches,
            saver: Saver::new(tenure.as_ref().map(|tenure| tenure.epoch)),
            unsaved: None,
            tenure,
            pending_rematch: None,
            pace: Pace::default(),
            sockets: Sockets::default(),
            search: JoinSet::new(),
            active_at: clock::now(),
            thawed_at: clock::now(),
            save_moves_at: None,
            permit,
        })
    }

    /// Makes the owner start by saving the race.
    pub fn saving_first(mut self: Box<Self>) -> Box<Self> {
        self.saver.request_save();
        self
    }

    /// Runs the race until it has been idle for long, another node has taken it over, or the server stops.
    pub async fn run(mut self: Box<Self>) {
        if let Some(effect) = self.race.awaited() {
            self.perform(effect);
        }
        while !self.has_expired() {
            self.save().await;
            if self.saver.is_taken_over {
                return;
            }
            if is_due(self.snapshot_due()) {
                self.publish();
            }
            if is_due(self.moves_due()) {
                self.save_moves();
            }
            let (mut first, wake) = self.wait().await;
            self.check_tenure().await;
            self.check_for_freeze();
            let woke_at = clock::now();
            // Requests go first, so that a move which came in time is not overtaken by its deadline.
            let waiting = self.inbox.requests.len() + usize::from(first.is_some());
            for _ in 0..waiting {
                let next = first.take().or_else(|| self.inbox.requests.try_recv().ok());
                let Some(Envelope { at, request }) = next else { break };
                if self.saver.is_taken_over {
                    return;
                }
                // The rarer futures are boxed, or every race would keep room for them.
                match *request {
                    Request::Stop => return Box::pin(self.stop()).await,
                    Request::Report(player, report) => self.handle_report(player, report, at),
                    request => Box::pin(self.handle_request(request, at)).await,
                }
            }
            if self.saver.is_taken_over {
                return;
            }
            self.handle_wake(wake, woke_at);
        }
    }

    /// Sleeps until there is something to do. Also gives the first request, if it had to take that out.
    ///
    /// Plain moves wait in the inbox for the next snapshot: each has its time of arrival on it.
    async fn wait(&mut self) -> (Option<Envelope>, Wake) {
        let look_again_at = self.is_running().then(|| clock::now() + LONGEST_TIMER_MS);
        let deadlines = [
            self.race.next_deadline(),
            self.saver.next_deadline(),
            self.moves_due(),
            self.expires_at(),
            look_again_at,
        ];
        let mut first = None;
        let mut batch_ends = self.snapshot_due();
        let wake = loop {
            let wake_at = deadlines.into_iter().chain([batch_ends]).flatten().min();
            let alarm = clock::instant(wake_at.unwrap_or_default());
            tokio::select! {
                biased;
                () = sleep_until(alarm), if wake_at.is_some() => break Wake::Due,
                Some(Ok(event)) = self.search.join_next() => break Wake::SearchEnded(event),
                saved = self.saver.finished() => break Wake::Saved(saved),
                player = self.sockets.closed() => break Wake::SocketClosed(player),
                () = self.inbox.handle.urgent_request(), if batch_ends.is_some() => break Wake::Due,
                Some(envelope) = self.inbox.requests.recv(), if batch_ends.is_none() => {
                    let envelope = first.insert(envelope);
                    if !envelope.request.can_wait() {
                        break Wake::Due;
                    }
                    batch_ends = Some(envelope.at + self.load().hold_ms());
                }
            }
        };
        (first, wake)
    }

    fn handle_wake(&mut self, wake: Wake, woke_at: Millis) {
        match wake {
            Wake::SearchEnded(event) => self.apply_unasked(event, woke_at),
            Wake::Saved(saved) => self.handle_saved(saved),
            // One of the requests that were just handled may have been the player's new socket.
            Wake::SocketClosed(player) if !self.sockets.has(player) => {
                self.active_at = woke_at;
                self.apply_unasked(Event::Disconnected(player), woke_at);
            }
            Wake::SocketClosed(_) | Wake::Due => {
                if self.inbox.requests.is_empty() && is_due(self.race.next_deadline()) {
                    self.apply_unasked(Event::Tick, clock::now());
                }
            }
        }
    }

    /// This must follow every wait, since the node may have frozen in it.
    async fn check_tenure(&mut self) {
        let Some(tenure) = &mut self.tenure else { return };
        match tenure.check().await {
            TenureStatus::Held => {}
            TenureStatus::HeldThroughBlackout { since } => {
                self.apply_unasked(Event::Outage(since), clock::now())
            }
            TenureStatus::Lost => self.saver.is_taken_over = true,
        }
    }

    /// Tells the race of a freeze that it has not heard of.
    fn check_for_freeze(&mut self) {
        let Some(freeze) = freezes::latest().filter(|freeze| freeze.until > self.thawed_at) else { return };
        self.thawed_at = freeze.until;
        let revision = self.race.revision();
        let applied = self.race.apply_freeze(freeze.since, freeze.until);
        if self.race.revision() != revision {
            self.pace.changed(freeze.until);
        }
        for effect in applied.effects {
            self.perform(effect);
        }
    }

    /// Saves the race with every move, and gives up if the database fails.
    async fn stop(&mut self) {
        if self.race.go().is_some() && !self.race.is_saved() {
            self.apply_unasked(Event::Tick, clock::now());
            self.saver.request_save();
        }
        self.saver.stop_backing_off();
        self.update_backlog();
        while !self.saver.is_idle() && !self.saver.is_taken_over {
            match self.saver.next_deadline() {
                None => drop(self.saver.finished().await),
                Some(due) if due <= clock::now() => self.save().await,
                Some(_) => break,
            }
        }
        self.update_backlog();
        if let Some(unsaved) = self.unsaved.take() {
            unsaved.give_up();
        }
    }

    fn update_backlog(&mut self) {
        let is_unsaved = !self.saver.is_idle() && !self.saver.is_taken_over;
        self.unsaved = is_unsaved.then(|| self.services.save_thread.backlog.add(self.race.phase()));
    }

    fn is_running(&self) -> bool {
        !matches!(self.race.phase(), Phase::Lobby | Phase::Ended)
    }

    fn has_expired(&self) -> bool {
        self.inbox.requests.is_empty() && is_due(self.expires_at())
    }

    /// A race stays for as long as it is running, or holds anything that is not stored.
    fn expires_at(&self) -> Option<Millis> {
        let idle = Millis::from(self.services.gate.limits.idle_ms);
        let idle = match self.race.phase() {
            Phase::Lobby => idle,
            Phase::Countdown | Phase::Live | Phase::Settling => return None,
            // A player who polls has it open for as long as they count as present.
            Phase::Ended if self.race.is_polled() => idle,
            Phase::Ended => idle.min(ENDED_IDLE_MS),
        };
        (self.sockets.is_empty() && self.saver.is_idle()).then_some(self.active_at + idle)
    }

    fn load(&self) -> Load {
        Load::of(&self.services.gate)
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
        self.pace.sent(clock::now(), self.load());
    }

    /// Saves the race, if a save is wanted and due.
    async fn save(&mut self) {
        self.update_backlog();
        if self.saver.next_deadline().is_some() {
            // This save has every move in it.
            self.save_moves_at = None;
            self.services.save_thread.batches.withdraw(self.race.id());
            let saved = Box::pin(self.saver.save(&self.race, &self.services.save_thread)).await;
            self.handle_saved(saved);
            self.update_backlog();
            self.check_tenure().await;
        }
    }

    /// Moves wait while a save is wanted or under way, since a batch must not overtake it.
    fn moves_due(&self) -> Option<Millis> {
        self.save_moves_at.filter(|_| self.saver.is_idle())
    }

    fn save_moves(&mut self) {
        self.save_moves_at = None;
        if self.is_running() {
            let epoch = self.tenure.as_ref().map(|tenure| tenure.epoch);
            self.services.save_thread.batches.add(self.race.clone(), epoch);
        }
    }

    fn handle_saved(&mut self, saved: Saved) {
        let Some(ratings) = saved else { return };
        let size = self.race.terms().settings.size;
        tracing::debug!(%size, seats = self.race.seat_count(), rated = ratings.len(), "a result is saved");
        metrics::counter!("tilerace_results_total").increment(1);
        self.apply_unasked(Event::Saved(ratings), clock::now());
    }

    fn apply(&mut self, event: Event, at: Millis) -> Result<(), Refusal> {
        // The server can freeze at any point, so no event is applied without looking.
        self.check_for_freeze();
        let is_report = matches!(event, Event::Command(_, Command::Report(_)));
        let is_join = matches!(event, Event::Command(_, Command::Join(_) | Command::Seek));
        let is_moves = matches!(event, Event::Command(_, Command::Report(Report { declares: None, .. })));
        let revision = self.race.revision();
        let applied = self.race.apply(event, at);
        if self.race.revision() != revision {
            if is_moves && applied.effects.is_empty() {
                self.pace.moved(at, self.load());
            } else {
                self.pace.changed(at);
            }
            if is_report {
                self.save_moves_at.get_or_insert(at + SAVE_MOVES_MS);
            }
        }
        if is_join {
            self.inbox.list_players(self.race.players());
        }
        for effect in applied.effects {
            self.perform(effect);
        }
        if self.race.phase() == Phase::Ended {
            self.permit = None;
        }
        applied.answer
    }

    /// Applies an event whose answer nobody is waiting for.
    fn apply_unasked(&mut self, event: Event, at: Millis) {
        if let Err(refusal) = self.apply(event, at) {
            tracing::debug!(%refusal, "an event was refused");
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save => self.saver.request_save(),
            Effect::Deal(size, shuffle) => {
                let solving = self.services.solving.clone();
                let job = solving.count_job();
                // Dropping the old set cancels a deal for earlier settings.
                self.search = JoinSet::new();
                self.search.spawn(async move {
                    let _job = job;
                    Event::Dealt(solving.deal(size, shuffle).await)
                });
            }
            Effect::Rank(positions) => {
                let solving = self.services.solving.clone();
                let job = solving.count_job();
                self.search.spawn(async move {
                    let _job = job;
                    Event::Ranked(solving.rank(positions).await)
                });
            }
            Effect::Open(rematch) => self.pending_rematch = Some(rematch),
            Effect::FewestBeaten(board, route) => tracing::error!(
                %board,
                %route,
                "a route beat the proven Fewest: the solver is at fault, please report this"
            ),
        }
    }
}

fn is_due(deadline: Option<Millis>) -> bool {
    deadline.is_some_and(|deadline| deadline <= clock::now())
}
