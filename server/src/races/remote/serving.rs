//! The owner's end of its links. To the race, another node's players are like any others.

use std::{collections::HashMap, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesOrdered};
use race::{
    Millis, PlayerId, Refusal,
    protocol::ServerMessage,
    scene::{Picture, Screen, Viewer},
};
use tokio::{sync::watch, task::JoinSet, time::sleep_until};
use tokio_stream::{StreamMap, wrappers::WatchStream};

use super::wire::{Answer, Question, SILENCE_MS, ToOwner, ToProxy};
use crate::{
    clock,
    cluster::{Link, Listener},
    races::{
        feed::{Feed, Source, Version},
        handle::{Handle, Presence, Request, Subscription},
    },
};

/// Serves every proxy that asks, until another node says that it has taken the race over.
pub async fn serve_proxies(mut listener: Listener, handle: Handle) {
    let mut sessions = JoinSet::new();
    while let Some(link) = listener.accept().await {
        // The set would otherwise keep every session that has ended.
        while sessions.try_join_next().is_some() {}
        sessions.spawn(Session::new(link, handle.clone()).run());
    }
}

/// What the owner said to a question.
enum Response {
    Plain(Answer),
    Connected(PlayerId, Box<Subscription>),
}

/// Puts a question to the owner. Gives `None` if the race has left this node.
async fn ask_owner(handle: Handle, at: Millis, question: Question) -> Option<Response> {
    fn plain<T: serde::Serialize>(answer: Result<T, Refusal>) -> Response {
        Response::Plain(answer.map(|value| serde_json::to_value(value).expect("it is plain data")))
    }
    Some(match question {
        Question::Command(player, command) => {
            plain(handle.ask(at, |reply| Request::Command(player, command, reply)).await?)
        }
        Question::Poll(player, poll) => {
            plain(handle.ask(at, |reply| Request::Poll(player, poll, reply)).await?)
        }
        Question::ForgetGhost => plain(handle.ask(at, Request::ForgetGhost).await?),
        Question::Read => plain(handle.ask(at, Request::Read).await?),
        Question::Forget(player) => plain(handle.ask(at, |reply| Request::Forget(player, reply)).await?),
        Question::Act(player, deed, screen) => {
            plain(handle.ask(at, |reply| Request::Act(player, deed, screen, reply)).await?)
        }
        Question::PollScene(player, poll, screen, held) => {
            plain(handle.ask(at, |reply| Request::PollScene(player, poll, screen, held, reply)).await?)
        }
        Question::People(player, query) => {
            plain(handle.ask(at, |reply| Request::People(player, query, reply)).await?)
        }
        Question::ReadTable(player) => {
            plain(handle.ask(at, |reply| Request::ReadTable(player, reply)).await?)
        }
        Question::Nearby(players) => plain(handle.ask(at, |reply| Request::Nearby(players, reply)).await?),
        Question::Connect(player, tab) => connect(&handle, at, player, tab, Version::Views).await?,
        Question::ConnectToScenes(player, tab) => connect(&handle, at, player, tab, Version::Scenes).await?,
    })
}

async fn connect(
    handle: &Handle,
    at: Millis,
    player: PlayerId,
    tab: Millis,
    version: Version,
) -> Option<Response> {
    Some(match handle.ask(at, |reply| Request::Connect(player, tab, version, reply)).await? {
        Ok(subscription) => Response::Connected(player, Box::new(subscription)),
        Err(refusal) => Response::Plain(Err(refusal)),
    })
}

/// One outlet of a race's feed, which all the sockets behind a link share.
struct Tap<State> {
    _outlet: Arc<watch::Sender<Option<State>>>,
    latest: watch::Receiver<Option<State>>,
}

impl<State: Clone + Send + Sync + 'static> Tap<State> {
    fn of(feed: &Feed<State>) -> Self {
        let (outlet, latest) = watch::channel(None);
        let outlet = Arc::new(outlet);
        feed.attach(&outlet);
        Self { _outlet: outlet, latest }
    }
}

/// Waits for the next state, for ever if the link has no sockets that need one.
async fn next_state<State: Clone>(tap: &mut Option<Tap<State>>) -> Option<State> {
    let Some(Tap { latest, .. }) = tap else { return std::future::pending().await };
    latest.changed().await.ok()?;
    latest.borrow_and_update().clone()
}

/// A socket on the proxy's node.
struct RemoteSocket {
    /// The question with this number connected it.
    number: u64,
    _presence: Presence,
}

/// Serves one proxy. Each method gives `None` when the session is to end.
struct Session {
    link: Link,
    handle: Handle,
    heard_at: Millis,
    /// Each comes with the number of its question.
    responses: FuturesOrdered<BoxFuture<'static, (u64, Option<Response>)>>,
    sockets: HashMap<PlayerId, RemoteSocket>,
    notices: StreamMap<PlayerId, WatchStream<Option<ServerMessage>>>,
    /// These are set from the first socket of their version, for as long as the proxy has any socket.
    views: Option<Tap<Utf8Bytes>>,
    scenes: Option<Tap<Arc<Picture>>>,
    /// The proxy is told of everybody.
    viewer: Viewer,
}

impl Session {
    fn new(link: Link, handle: Handle) -> Self {
        Self {
            link,
            handle,
            heard_at: clock::now(),
            responses: FuturesOrdered::new(),
            sockets: HashMap::new(),
            notices: StreamMap::new(),
            views: None,
            scenes: None,
            viewer: Viewer::new(None, Screen::Wide),
        }
    }

    async fn run(mut self) {
        while self.step().await.is_some() {}
        if !self.sockets.is_empty() {
            self.handle.send(clock::now(), Request::Outage(self.heard_at)).await;
        }
    }

    async fn step(&mut self) -> Option<()> {
        tokio::select! {
            biased;
            message = self.link.receive() => self.handle_message(serde_json::from_slice(&message?).ok()?).await,
            Some((number, response)) = self.responses.next() => self.send_response(number, response?).await,
            Some((player, notice)) = self.notices.next() => match notice {
                Some(notice) => self.link.send_json(&ToProxy::Notice(player, notice)).await,
                None => Some(()),
            },
            snapshot = next_state(&mut self.views) => self.link.send(snapshot?.as_bytes()).await,
            picture = next_state(&mut self.scenes) => match picture?.frame_for(&mut self.viewer) {
                Some(frame) => self.link.send(frame.as_bytes()).await,
                None => Some(()),
            },
            () = sleep_until(clock::instant(self.heard_at + SILENCE_MS)) => None,
        }
    }

    async fn handle_message(&mut self, message: ToOwner) -> Option<()> {
        let now = clock::now();
        self.heard_at = now;
        match message {
            ToOwner::Ask(number, at, question) => {
                let response = ask_owner(self.handle.clone(), at.min(now), question);
                self.responses.push_back(response.map(move |response| (number, response)).boxed());
            }
            ToOwner::Report(at, player, report) => {
                self.handle.send(at.min(now), Request::Report(player, report)).await;
            }
            ToOwner::Closed(player, number) => self.handle_closed(player, number),
            ToOwner::Beat => self.link.send_json(&ToProxy::Beat).await?,
        }
        Some(())
    }

    fn handle_closed(&mut self, player: PlayerId, number: u64) {
        let is_latest = self.sockets.get(&player).is_some_and(|socket| socket.number == number);
        if !is_latest {
            return;
        }
        self.sockets.remove(&player);
        self.notices.remove(&player);
        if self.sockets.is_empty() {
            self.views = None;
            self.scenes = None;
        }
    }

    async fn send_response(&mut self, number: u64, response: Response) -> Option<()> {
        let answer = match response {
            Response::Plain(answer) => answer,
            Response::Connected(player, subscription) => {
                let Subscription { welcome, source, notices, presence } = *subscription;
                match source {
                    Source::Views(feed) => self.views = Some(Tap::of(&feed)),
                    Source::Scenes(feed) => drop(self.scenes.get_or_insert_with(|| Tap::of(&feed))),
                }
                self.notices.insert(player, WatchStream::new(notices));
                self.sockets.insert(player, RemoteSocket { number, _presence: presence });
                Ok(serde_json::to_value(welcome).ok()?)
            }
        };
        self.link.send_json(&ToProxy::Answer(number, answer)).await
    }
}
