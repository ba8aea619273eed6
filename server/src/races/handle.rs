//! How the rest of the server speaks to a race's task: its owner, or the proxy that stands in for it on this node.

use std::sync::Arc;

use race::{
    Command, MemberId, Millis, PlayerId, Race, Refusal, Report, View,
    protocol::{Poll, ServerMessage},
};
use tokio::sync::{
    Notify,
    mpsc::{self, error::TrySendError},
    oneshot, watch,
};

use super::feed::Feed;
use crate::clock;

const MOST_WAITING: usize = 256;

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

pub enum Request {
    Command(PlayerId, Command, Reply<(MemberId, View)>),
    /// These moves come from a socket, which waits for no answer.
    Report(PlayerId, Report),
    Poll(PlayerId, Poll, Reply<Vec<ServerMessage>>),
    /// A socket has opened. The instant is when its tab joined.
    Connect(PlayerId, Millis, Reply<Subscription>),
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
            Self::Connect(.., reply) => drop(reply.send(Err(refusal))),
            Self::Read(reply) => drop(reply.send(Err(refusal))),
            Self::Forget(_, reply) | Self::ForgetGhost(reply) => drop(reply.send(Err(refusal))),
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
    pub feed: Feed,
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
