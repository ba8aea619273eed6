//! How the rest of the server speaks to a race's task: its owner, or the proxy that stands in for it on this node.

use std::sync::Arc;

use race::{
    Command, MemberId, Millis, PlayerId, Race, Refusal, Report, View,
    protocol::{Poll, ServerMessage},
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::{Order, Table},
};
use serde::{Deserialize, Serialize};
use tokio::sync::{
    Notify,
    mpsc::{self, error::TrySendError},
    oneshot, watch,
};

use super::feed::{Source, Version};
use crate::clock;

const MOST_WAITING: usize = 256;

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// What a player does, to the race or to its table.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Command(Command),
    Order(Order),
}

pub enum Request {
    /// This and a plain poll are answered with whole views, so a crowd refuses them.
    Command(PlayerId, Command, Reply<(MemberId, View)>),
    Act(PlayerId, Deed, Screen, Reply<(MemberId, Changes)>),
    /// These moves come from a socket, which waits for no answer.
    Report(PlayerId, Report),
    Poll(PlayerId, Poll, Reply<Vec<ServerMessage>>),
    PollScene(PlayerId, Poll, Screen, Held, Reply<Polled>),
    /// A socket has opened. The instant is when its tab joined.
    Connect(PlayerId, Millis, Version, Reply<Subscription>),
    People(PlayerId, PeopleQuery, Reply<People>),
    /// The host asks for the table, to make its sheet.
    ReadTable(PlayerId, Reply<Table>),
    /// These players have an earlier race of the table open.
    Nearby(Vec<PlayerId>, Reply<()>),
    Read(Reply<Race>),
    Forget(PlayerId, Reply<()>),
    ForgetGhost(Reply<()>),
    /// Another node's seats have not been heard since this instant.
    Outage(Millis),
    /// The task saves the race and ends.
    Stop,
}

impl Request {
    /// Plain moves can wait for the next snapshot, and nothing else can.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::Report(_, Report { declares: None, .. }))
    }

    /// Answers whoever is waiting, if anybody is.
    pub fn refuse(self, refusal: Refusal) {
        match self {
            Self::Command(.., reply) => drop(reply.send(Err(refusal))),
            Self::Poll(.., reply) => drop(reply.send(Err(refusal))),
            Self::Act(.., reply) => drop(reply.send(Err(refusal))),
            Self::PollScene(.., reply) => drop(reply.send(Err(refusal))),
            Self::People(.., reply) => drop(reply.send(Err(refusal))),
            Self::ReadTable(_, reply) => drop(reply.send(Err(refusal))),
            Self::Connect(.., reply) => drop(reply.send(Err(refusal))),
            Self::Read(reply) => drop(reply.send(Err(refusal))),
            Self::Forget(_, reply) | Self::ForgetGhost(reply) => drop(reply.send(Err(refusal))),
            Self::Nearby(_, reply) => drop(reply.send(Err(refusal))),
            Self::Report(..) | Self::Outage(_) | Self::Stop => {}
        }
    }
}

/// A request with the time at which it came, so that waiting costs a seat nothing.
pub struct Envelope {
    pub at: Millis,
    /// It is boxed because every race's channel keeps room for up to a hundred.
    pub request: Box<Request>,
}

#[derive(Clone)]
pub struct Handle {
    requests: mpsc::Sender<Envelope>,
    /// This wakes the task for a request that cannot wait.
    urgent: Arc<Notify>,
}

impl Handle {
    /// Makes a handle, and the channel that its requests come out of.
    pub fn new() -> (Self, mpsc::Receiver<Envelope>) {
        let (requests, receiver) = mpsc::channel(MOST_WAITING);
        (Self { requests, urgent: Arc::default() }, receiver)
    }

    /// Sends a request and waits for its answer. Gives `None` if the task ended first.
    pub async fn ask<T>(
        &self,
        at: Millis,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Option<Result<T, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.send(at, request(reply)).await;
        answer.await.ok()
    }

    /// Sends a request, and waits only if the task has too many already.
    pub async fn send(&self, at: Millis, request: Request) {
        let can_wait = request.can_wait();
        let envelope = Envelope { at, request: Box::new(request) };
        if let Err(TrySendError::Full(envelope)) = self.requests.try_send(envelope) {
            // A crowd's moves fill the channel long before the next snapshot.
            self.urgent.notify_one();
            Box::pin(self.requests.send(envelope)).await.ok();
        }
        if !can_wait {
            self.urgent.notify_one();
        }
    }

    /// The task calls this to sleep through plain moves, until a request comes that cannot wait.
    pub fn urgent_request(&self) -> impl Future<Output = ()> {
        self.urgent.notified()
    }

    /// Has the task save its race, and waits for it to end.
    pub async fn stop(self) {
        self.send(clock::now(), Request::Stop).await;
        self.requests.closed().await;
    }
}

/// What a socket gets when it connects to a race.
pub struct Subscription {
    /// The socket takes this out and sends it first.
    pub welcome: Option<ServerMessage>,
    pub source: Source,
    /// This holds the latest that the race has said to this socket alone. It closes if the race leaves this server.
    pub notices: watch::Receiver<Option<ServerMessage>>,
    pub presence: Presence,
}

/// A socket's way of sending moves. Dropping it tells the race that its player has gone.
pub struct Presence {
    player: PlayerId,
    handle: Handle,
    _open: oneshot::Sender<()>,
}

impl Presence {
    /// Makes a presence, and a channel that closes when it is dropped.
    pub(super) fn new(player: PlayerId, handle: Handle) -> (Self, oneshot::Receiver<()>) {
        let (open, closed) = oneshot::channel();
        (Self { player, handle, _open: open }, closed)
    }

    /// Sends moves. A refusal comes back as a notice.
    pub async fn report(&self, report: Report, at: Millis) {
        self.handle.send(at, Request::Report(self.player, report)).await;
    }
}
