//! The task that owns one race: it hands it events and the time, does its effects, and publishes it.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use race::{
    Command, Effect, Event, MemberId, Millis, MoveLog, PlayerId, Race, Refusal, Report, View,
    protocol::ServerMessage,
};
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::JoinSet,
    time::sleep_until,
};

use super::{Registry, clock};

/// Changes this soon after a snapshot wait for the next one.
const SNAPSHOT_MS: Millis = 50;
/// A race that nobody has open is let go after this long.
const IDLE_MS: Millis = 2 * 60 * 60 * 1_000;
const INBOX: usize = 256;

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

enum Request {
    Command(PlayerId, Command, Reply<(MemberId, View)>),
    /// As a command, without the cost of a view.
    Report(PlayerId, Report, Reply<()>),
    Connect(PlayerId, Handle, Reply<Connection>),
}

#[derive(Clone)]
pub struct Handle(mpsc::Sender<Request>);

/// One player's socket, as the race sees it. Dropping it tells the race that they have gone.
pub struct Connection {
    pub you: MemberId,
    pub log: MoveLog,
    /// Encoded once for the whole table. A slow reader skips to the latest.
    pub snapshots: watch::Receiver<Utf8Bytes>,
    /// Closes when the same player connects again.
    pub current: watch::Receiver<()>,
    player: PlayerId,
    handle: Handle,
    /// Last, so that `current` is gone by the time that the owner hears of the drop.
    _open: oneshot::Sender<()>,
}

impl Connection {
    pub async fn report(&self, report: Report) -> Result<(), Refusal> {
        self.handle.ask(|reply| Request::Report(self.player, report, reply)).await
    }
}

impl Handle {
    pub fn spawn(race: Race, registry: Registry) -> Self {
        let (sender, inbox) = mpsc::channel(INBOX);
        let owner = Owner {
            race,
            registry,
            snapshots: watch::Sender::default(),
            published: (None, 0),
            sockets: HashMap::new(),
            closings: JoinSet::new(),
            work: JoinSet::new(),
            active_at: clock::now(),
        };
        tokio::spawn(owner.run(inbox));
        Self(sender)
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.0.send(request(reply)).await.map_err(|_| Refusal::UnknownRace)?;
        answer.await.unwrap_or(Err(Refusal::UnknownRace))
    }

    pub async fn command(&self, player: PlayerId, command: Command) -> Result<(MemberId, View), Refusal> {
        self.ask(|reply| Request::Command(player, command, reply)).await
    }

    pub async fn connect(&self, player: PlayerId) -> Result<Connection, Refusal> {
        self.ask(|reply| Request::Connect(player, self.clone(), reply)).await
    }
}

struct Owner {
    race: Race,
    registry: Registry,
    snapshots: watch::Sender<Utf8Bytes>,
    /// The revision in the last snapshot, and when it went.
    published: (Option<u64>, Millis),
    sockets: HashMap<PlayerId, watch::Sender<()>>,
    /// Each ends when one of its player's sockets closes.
    closings: JoinSet<PlayerId>,
    /// The search that the race is waiting for.
    work: JoinSet<Event>,
    active_at: Millis,
}

impl Owner {
    async fn run(mut self, mut inbox: mpsc::Receiver<Request>) {
        self.race.awaited().into_iter().for_each(|effect| self.perform(effect));
        while self.expires_at().is_none_or(|expiry| clock::now() < expiry) {
            let wake_at = [self.race.next_deadline(), self.snapshot_due(), self.expires_at()]
                .into_iter()
                .flatten()
                .min();
            tokio::select! {
                Some(request) = inbox.recv() => self.serve(request),
                Some(Ok(player)) = self.closings.join_next() => self.socket_closed(player),
                Some(Ok(answer)) = self.work.join_next() => self.tell(answer),
                () = sleep_until(clock::instant(wake_at.unwrap_or_default())), if wake_at.is_some() => {
                    if self.race.next_deadline().is_some_and(|deadline| deadline <= clock::now()) {
                        self.tell(Event::Tick);
                    }
                }
            }
            if self.snapshot_due().is_some_and(|due| due <= clock::now()) {
                self.publish();
            }
        }
    }

    fn expires_at(&self) -> Option<Millis> {
        self.sockets.is_empty().then_some(self.active_at + IDLE_MS)
    }

    fn snapshot_due(&self) -> Option<Millis> {
        let (revision, at) = self.published;
        (revision != Some(self.race.revision()) && !self.sockets.is_empty()).then_some(at + SNAPSHOT_MS)
    }

    fn publish(&mut self) {
        let snapshot = ServerMessage::Snapshot(Box::new(self.race.view()));
        self.snapshots.send_replace(serde_json::to_string(&snapshot).expect("a view is plain data").into());
        self.published = (Some(self.race.revision()), clock::now());
    }

    fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        self.active_at = clock::now();
        let applied = self.race.apply(event, self.active_at);
        applied.effects.into_iter().for_each(|effect| self.perform(effect));
        applied.answer
    }

    /// Applies an event whose answer nobody is waiting for.
    fn tell(&mut self, event: Event) {
        if let Err(refusal) = self.apply(event) {
            tracing::debug!(%refusal, "an event was refused");
        }
    }

    fn perform(&mut self, effect: Effect) {
        let solving = self.registry.solving.clone();
        match effect {
            Effect::Deal(size, shuffle) => {
                // Cancels a deal for earlier settings.
                self.work = JoinSet::new();
                self.work.spawn(async move { Event::Dealt(solving.deal(size, shuffle).await) });
            }
            Effect::Rank(positions) => {
                self.work.spawn(async move { Event::Ranked(solving.rank(positions).await) });
            }
            Effect::Open(rematch) => self.registry.open(*rematch),
            Effect::FewestBeaten(board, route) => {
                tracing::error!(%board, %route, "a route beat the proven Fewest: the solver is at fault, please report this");
            }
        }
    }

    /// A reply that cannot be sent is to a client that has already gone.
    fn serve(&mut self, request: Request) {
        match request {
            Request::Command(player, command, reply) => {
                let you = self.apply(Event::Command(player, command)).and_then(|()| self.you(player));
                reply.send(you.map(|you| (you, self.race.view()))).ok();
            }
            Request::Report(player, report, reply) => {
                reply.send(self.apply(Event::Command(player, Command::Report(report)))).ok();
            }
            Request::Connect(player, handle, reply) => {
                reply.send(self.connect(player, handle)).ok();
            }
        }
    }

    fn you(&self, player: PlayerId) -> Result<MemberId, Refusal> {
        self.race.member_id(player).ok_or(Refusal::NotJoined)
    }

    fn connect(&mut self, player: PlayerId, handle: Handle) -> Result<Connection, Refusal> {
        self.apply(Event::Command(player, Command::Join(None)))?;
        self.apply(Event::Connected(player))?;
        let ((current_sender, current), (open, closed)) = (watch::channel(()), oneshot::channel());
        self.sockets.insert(player, current_sender);
        self.closings.spawn(async move {
            closed.await.ok();
            player
        });
        let snapshots = self.snapshots.subscribe();
        self.publish();
        let log = self.race.log_of(player).cloned().unwrap_or_default();
        Ok(Connection { you: self.you(player)?, log, snapshots, current, player, handle, _open: open })
    }

    /// The socket that closed may be one that a newer one has replaced.
    fn socket_closed(&mut self, player: PlayerId) {
        if self.sockets.get(&player).is_some_and(watch::Sender::is_closed) {
            self.sockets.remove(&player);
            self.tell(Event::Disconnected(player));
        }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.registry.forget(&self.race);
    }
}
