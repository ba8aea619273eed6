//! The task that owns one race, and its table until the table goes on to the next race. It hands them events and
//! the time, does their effects, and publishes them.

mod applying;
mod batches;
mod pace;
mod publishing;
mod readiness;
mod requests;
mod saver;
mod storing;
mod visits;

use std::sync::Arc;

use race::{Event, Millis, Phase, PlayerId, Race, Sitting, scene::Picture, table::Table};
use tokio::{task::JoinSet, time::sleep_until};

use self::{
    pace::{Load, Pace},
    publishing::Answer,
    saver::{Saved, Saver},
    visits::Visits,
};
pub use self::{readiness::Readiness, saver::SaveThread, visits::OtherRaces};
use super::{
    backlog::Waiting,
    handle::{Envelope, Request},
    index::Inbox,
    sockets::Sockets,
};
use crate::{
    clock,
    cluster::{Tenure, TenureStatus},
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

pub struct Owner {
    /// This field is dropped first, so that the race leaves the index before its sockets ask for it again.
    inbox: Inbox,
    sitting: Sitting,
    /// This is counted after every event but plain moves, since counting a crowd at each of those is slow.
    seats: usize,
    services: Arc<Services>,
    others: Box<dyn OtherRaces>,
    visits: Visits,
    saver: Saver,
    /// This counts the race in the backlog, while it holds anything that is not stored.
    unsaved: Option<Waiting>,
    /// Only a race in a cluster has a tenure.
    tenure: Option<Tenure>,
    readiness: Readiness,
    pace: Pace,
    sockets: Sockets,
    /// This is the latest picture of the scene.
    picture: Option<Arc<Picture>>,
    /// These go out with the next picture.
    answers: Vec<Answer>,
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
    /// This is the table as it stands now, at a later race.
    LookedIn(Box<Table>),
    /// A deadline has come, or a request that cannot wait.
    Due,
}

impl Owner {
    pub fn new(
        sitting: Sitting,
        inbox: Inbox,
        services: Arc<Services>,
        others: Box<dyn OtherRaces>,
        permit: Option<Permit>,
        tenure: Option<Tenure>,
    ) -> Box<Self> {
        inbox.list_players(sitting.race().players());
        Box::new(Self {
            inbox,
            seats: sitting.race().seat_count(),
            sitting,
            services,
            others,
            visits: Visits::default(),
            saver: Saver::new(tenure.as_ref().map(|tenure| tenure.epoch)),
            unsaved: None,
            tenure,
            readiness: Readiness::default(),
            pace: Pace::default(),
            sockets: Sockets::default(),
            picture: None,
            answers: Vec::new(),
            search: JoinSet::new(),
            active_at: clock::now(),
            thawed_at: clock::now(),
            save_moves_at: None,
            permit,
        })
    }

    fn race(&self) -> &Race {
        self.sitting.race()
    }

    /// Makes the owner start by saving the race.
    pub fn saving_first(mut self: Box<Self>) -> Box<Self> {
        self.saver.request_save();
        self
    }

    /// Makes the owner give Ready back to those who had it under the race's last owner.
    pub fn with_readiness(mut self: Box<Self>, readiness: Readiness) -> Box<Self> {
        self.readiness = readiness;
        self
    }

    /// Runs the race until it has been idle for long, another node has taken it over, or the server stops.
    pub async fn run(mut self: Box<Self>) {
        if let Some(effect) = self.race().awaited() {
            self.perform(effect);
        }
        while !self.has_expired() {
            // This is read first, so that nothing is published that the save has not seen.
            let is_time_to_publish = is_due(self.snapshot_due());
            if is_time_to_publish || !self.is_crowd() || is_due(self.save_due()) {
                self.save().await;
            }
            if self.saver.is_taken_over {
                return;
            }
            if is_time_to_publish {
                self.publish();
            }
            if is_due(self.visit_due()) {
                self.visit_table();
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
            self.race().next_deadline(),
            self.save_due(),
            self.moves_due(),
            self.visit_due(),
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
                table = self.visits.finished() => break Wake::LookedIn(Box::new(table)),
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
            Wake::LookedIn(table) => self.catch_up(*table, woke_at),
            // One of the requests that were just handled may have been the player's new socket.
            Wake::SocketClosed(player) if !self.sockets.has(player) => {
                self.active_at = woke_at;
                self.apply_unasked(Event::Disconnected(player), woke_at);
            }
            Wake::SocketClosed(_) | Wake::Due => {
                if self.inbox.requests.is_empty() && is_due(self.race().next_deadline()) {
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

    fn is_running(&self) -> bool {
        self.race().phase().is_running()
    }

    fn has_expired(&self) -> bool {
        self.inbox.requests.is_empty() && is_due(self.expires_at())
    }

    /// A race stays for as long as it is running, or holds anything that is not stored.
    fn expires_at(&self) -> Option<Millis> {
        let idle = Millis::from(self.services.gate.limits.idle_ms);
        let idle = match self.race().phase() {
            Phase::Lobby => idle,
            Phase::Countdown | Phase::Live | Phase::Settling => return None,
            // A player who polls has it open for as long as they count as present.
            Phase::Ended if self.race().is_polled() => idle,
            Phase::Ended => idle.min(ENDED_IDLE_MS),
        };
        (self.sockets.is_empty() && self.answers.is_empty() && self.saver.is_idle())
            .then_some(self.active_at + idle)
    }

    fn load(&self) -> Load {
        Load::of(&self.services.gate, self.seats)
    }

    fn is_crowd(&self) -> bool {
        self.load().is_crowd()
    }
}

fn is_due(deadline: Option<Millis>) -> bool {
    deadline.is_some_and(|deadline| deadline <= clock::now())
}
