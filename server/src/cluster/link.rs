//! A stream of messages between two nodes, for one race.
//!
//! Core NATS delivers in order and at most once: it drops what a slow or absent subscriber cannot take,
//! and refuses what is over its payload size. So frames are numbered, and cut to size. A link that
//! misses one ends, and its sockets sit down again.

use std::time::Duration;

use async_nats::{Client, Message, Subject, Subscriber, connection::State};
use futures_util::StreamExt;
use tokio::time::timeout;

use super::PREFIX;
use crate::random;

pub const PATIENCE: Duration = Duration::from_secs(1);
/// A frame's head holds its number, and whether its message goes on in the next.
const HEAD_BYTES: usize = 9;

/// Why a link could not be opened.
#[derive(PartialEq, Eq)]
pub enum Silence {
    NoResponders,
    Timeout,
}

/// Where other nodes open links to the owner of a race.
pub struct Listener {
    nats: Client,
    requests: Subscriber,
}

impl Listener {
    pub(super) async fn bind(nats: &Client, subject: String) -> Option<Self> {
        let requests = timeout(PATIENCE, nats.subscribe(subject)).await.ok()?.ok()?;
        Some(Self { nats: nats.clone(), requests })
    }

    /// Waits for the next link. Gives `None` once another node has taken the race over, which it says by a
    /// message with no reply subject.
    pub async fn accept(&mut self) -> Option<Link> {
        loop {
            let peer = self.requests.next().await?.reply?;
            if let Some(link) = Link::accept(&self.nats, peer).await {
                return Some(link);
            }
        }
    }
}

pub struct Link {
    nats: Client,
    inbox: Subscriber,
    own: Subject,
    peer: Subject,
    sent: u64,
    received: u64,
    partial: Vec<u8>,
}

impl Link {
    async fn to(nats: &Client, peer: Subject) -> Option<Self> {
        let own = Subject::from(format!("{PREFIX}.link.{:x}", random::bits() as u64));
        let inbox = timeout(PATIENCE, nats.subscribe(own.clone())).await.ok()?.ok()?;
        Some(Self { nats: nats.clone(), inbox, own, peer, sent: 0, received: 0, partial: Vec::new() })
    }

    /// Asks for a link at a race's subject. Its owner answers from the subject of the link's other end.
    pub(super) async fn open(nats: &Client, race: String, patience: Duration) -> Result<Self, Silence> {
        let request = async {
            // Until it is answered, the message that ends it goes to itself.
            let mut link = Self::to(nats, "".into()).await?;
            link.peer = link.own.clone();
            nats.publish_with_reply(race, link.own.clone(), Default::default()).await.ok()?;
            link.inbox.next().await.map(|answer| (link, answer))
        };
        let (mut link, answer) = timeout(patience, request).await.ok().flatten().ok_or(Silence::Timeout)?;
        link.peer = answer.reply.ok_or(Silence::NoResponders)?;
        link.received = 1;
        Ok(link)
    }

    async fn accept(nats: &Client, peer: Subject) -> Option<Self> {
        let mut link = Self::to(nats, peer).await?;
        link.send(b"\n").await?;
        Some(link)
    }

    /// Gives `None` if the link is of no more use.
    pub async fn send(&mut self, message: &[u8]) -> Option<()> {
        let mut parts = message.chunks(self.nats.max_payload().saturating_sub(HEAD_BYTES).max(1)).peekable();
        while let Some(part) = parts.next() {
            let frame = [&self.sent.to_be_bytes(), &[u8::from(parts.peek().is_some())][..], part].concat();
            self.sent += 1;
            // With a reply subject, NATS says at once if the other end has gone.
            let publish = self.nats.publish_with_reply(self.peer.clone(), self.own.clone(), frame.into());
            timeout(PATIENCE, publish).await.ok()?.ok()?;
        }
        Some(())
    }

    pub async fn send_json(&mut self, message: &impl serde::Serialize) -> Option<()> {
        self.send(&serde_json::to_vec(message).expect("it is plain data")).await
    }

    /// Gives `None` once the other end has gone, or a frame is missing. It may be cancelled.
    pub async fn receive(&mut self) -> Option<Vec<u8>> {
        loop {
            let Message { payload, .. } = self.inbox.next().await?;
            let ([number @ .., goes_on], part) = payload.split_first_chunk::<HEAD_BYTES>()?;
            if u64::from_be_bytes(*number) != self.received {
                return None;
            }
            self.received += 1;
            self.partial.extend(part);
            if *goes_on == 0 {
                return Some(std::mem::take(&mut self.partial));
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if self.nats.connection_state() == State::Connected
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let nats = self.nats.clone();
            let peer = self.peer.clone();
            // An empty message tells the other end that this one has gone.
            runtime.spawn(async move { nats.publish(peer, Default::default()).await });
        }
    }
}
