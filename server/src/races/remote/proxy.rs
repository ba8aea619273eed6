//! Stands in for a race that another node owns: it forwards requests, and passes snapshots on.

use std::{collections::HashMap, sync::Arc};

use race::{
    Millis, PlayerId, Refusal,
    scene::{Changes, FRAME_START, Picture, Scene},
};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep_until};

use super::wire::{Answer, BEAT_EVERY, Question, SILENCE_MS, SNAPSHOT, ToOwner, ToProxy};
use crate::{
    clock,
    cluster::Link,
    races::{
        feed::Version,
        handle::{Envelope, Reply, Request, Subscription},
        index::Inbox,
        sockets::Sockets,
    },
};

/// A link that nobody uses is kept for this many beats.
const IDLE_BEATS: u32 = 3;

/// Who is waiting for the answer to a question.
enum Asker {
    Caller(Box<dyn FnOnce(Answer) + Send>),
    Socket { player: PlayerId, tab: Millis, version: Version, reply: Reply<Subscription> },
}

fn decode<T: DeserializeOwned>(answer: Answer) -> Result<T, Refusal> {
    serde_json::from_value(answer?).map_err(|_| Refusal::Unavailable)
}

fn caller<T: DeserializeOwned + Send + 'static>(reply: Reply<T>) -> Asker {
    Asker::Caller(Box::new(move |answer| drop(reply.send(decode(answer)))))
}

/// Each method gives `None` when the proxy is to end.
struct Proxy {
    /// This field is dropped first, so that the race leaves the index before those who are waiting ask again.
    inbox: Inbox,
    link: Link,
    last_question: u64,
    askers: HashMap<u64, Asker>,
    sockets: Sockets,
    /// The owner knows each socket by the number of the question that connected it.
    socket_numbers: HashMap<PlayerId, u64>,
    /// The whole scene, as the owner has told it, and the last picture that was made of it.
    scene: Option<Scene>,
    picture: Option<Arc<Picture>>,
    heard_at: Millis,
    idle_beats: u32,
}

/// Runs until the owner falls silent, and whoever needs the race then looks for it again.
pub async fn run_proxy(link: Link, inbox: Inbox) {
    let mut proxy = Proxy {
        inbox,
        link,
        last_question: 0,
        askers: HashMap::new(),
        sockets: Sockets::default(),
        socket_numbers: HashMap::new(),
        scene: None,
        picture: None,
        heard_at: clock::now(),
        idle_beats: 0,
    };
    let mut beats = interval_at(Instant::now() + BEAT_EVERY, BEAT_EVERY);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while proxy.step(&mut beats).await.is_some() {}
}

impl Proxy {
    async fn step(&mut self, beats: &mut Interval) -> Option<()> {
        tokio::select! {
            biased;
            message = self.link.receive() => self.handle_message(message?),
            Some(Envelope { at, request }) = self.inbox.requests.recv() => self.forward(at, *request).await,
            player = self.sockets.closed() => {
                let number = self.socket_numbers.remove(&player)?;
                self.link.send_json(&ToOwner::Closed(player, number)).await
            }
            _ = beats.tick() => self.beat().await,
            () = sleep_until(clock::instant(self.heard_at + SILENCE_MS)) => None,
        }
    }

    async fn beat(&mut self) -> Option<()> {
        let is_idle = self.sockets.is_empty() && self.askers.is_empty();
        self.idle_beats = if is_idle { self.idle_beats + 1 } else { 0 };
        if self.idle_beats > IDLE_BEATS {
            return None;
        }
        self.link.send_json(&ToOwner::Beat).await
    }

    async fn forward(&mut self, at: Millis, request: Request) -> Option<()> {
        let (question, asker) = match request {
            Request::Report(player, report) => {
                return self.link.send_json(&ToOwner::Report(at, player, report)).await;
            }
            Request::Command(player, command, reply) => (Question::Command(player, command), caller(reply)),
            Request::Poll(player, poll, reply) => (Question::Poll(player, poll), caller(reply)),
            Request::Act(player, deed, screen, reply) => (Question::Act(player, deed, screen), caller(reply)),
            Request::PollScene(player, poll, screen, held, reply) => {
                (Question::PollScene(player, poll, screen, held), caller(reply))
            }
            Request::Connect(player, tab, version, reply) => {
                let question = match version {
                    Version::Views => Question::Connect(player, tab),
                    Version::Scenes => Question::ConnectToScenes(player, tab),
                };
                (question, Asker::Socket { player, tab, version, reply })
            }
            Request::People(player, query, reply) => (Question::People(player, query), caller(reply)),
            Request::ReadTable(player, reply) => (Question::ReadTable(player), caller(reply)),
            Request::Nearby(players, reply) => (Question::Nearby(players), caller(reply)),
            Request::Read(reply) => (Question::Read, caller(reply)),
            Request::Forget(player, reply) => (Question::Forget(player), caller(reply)),
            Request::ForgetGhost(reply) => (Question::ForgetGhost, caller(reply)),
            Request::Outage(_) | Request::Stop => return None,
        };
        self.idle_beats = 0;
        self.last_question += 1;
        self.askers.insert(self.last_question, asker);
        self.link.send_json(&ToOwner::Ask(self.last_question, at, question)).await
    }

    fn handle_message(&mut self, message: Vec<u8>) -> Option<()> {
        self.heard_at = clock::now();
        if message.starts_with(SNAPSHOT) {
            self.sockets.publish_view(message.try_into().ok()?);
            return Some(());
        }
        if let Some(rest) = message.strip_prefix(FRAME_START.as_bytes()) {
            return self.handle_changes(serde_json::from_slice(rest.strip_suffix(b"}")?).ok()?);
        }
        match serde_json::from_slice(&message).ok()? {
            ToProxy::Beat => {}
            ToProxy::Notice(player, notice) => self.sockets.notify(player, notice),
            ToProxy::Answer(number, answer) => self.handle_answer(number, answer)?,
        }
        Some(())
    }

    fn handle_changes(&mut self, changes: Changes) -> Option<()> {
        changes.apply_to(&mut self.scene).then_some(())?;
        let picture = Arc::new(Picture::new(self.scene.clone()?, self.picture.as_deref()));
        self.sockets.publish_scene(picture.clone());
        self.picture = Some(picture);
        Some(())
    }

    fn handle_answer(&mut self, number: u64, answer: Answer) -> Option<()> {
        match self.askers.remove(&number)? {
            Asker::Caller(reply) => reply(answer),
            Asker::Socket { player, tab, version, reply } => {
                let subscription = decode(answer).map(|welcome| {
                    self.socket_numbers.insert(player, number);
                    self.sockets.add(player, tab, version, self.inbox.handle.clone(), welcome)
                });
                reply.send(subscription).ok();
            }
        }
        Some(())
    }
}
