//! One player's WebSocket: moves up, snapshots down.

use std::time::Duration;

use axum::{
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::HeaderMap,
    response::Response,
};
use race::{
    RaceId, Refusal,
    protocol::{ClientMessage, ServerMessage},
};
use tokio::time::{Instant, interval_at, timeout};

use super::{Site, cookie::Secret};
use crate::races::{self, Connection};

const MOST_MESSAGE_BYTES: usize = 64 << 10;
/// tungstenite's default is 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 2 << 10;
/// A browser answers these pings itself, even where it has slowed a hidden page's timers.
const PING_EVERY: Duration = Duration::from_secs(5);
/// A socket that says nothing, or takes nothing, for this long is dropped.
const PATIENCE: Duration = Duration::from_secs(14);

pub async fn upgrade(
    State(site): State<Site>,
    Path(race): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let secret = Secret::read(&headers);
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES);
    // A browser hides the status of a failed upgrade, so a refusal is given on the socket.
    upgrade.on_upgrade(move |socket| async move {
        let mut socket = Socket(socket);
        let connection = match (race.parse::<RaceId>(), secret) {
            (Ok(race), Some(secret)) => site.races.connect(race, secret.player()).await,
            (Ok(_), None) => Err(Refusal::NoCookie),
            (Err(_), _) => Err(Refusal::UnknownRace),
        };
        match connection {
            Ok(connection) => socket.relay(connection).await,
            Err(refusal) => socket.say(&ServerMessage::Refused(refusal)).await,
        };
        socket.send(Message::Close(None)).await;
    })
}

/// Each method gives `None` when the socket is of no more use.
struct Socket(WebSocket);

impl Socket {
    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(PATIENCE, self.0.send(message)).await.ok()?.ok()
    }

    async fn say(&mut self, message: &ServerMessage) -> Option<()> {
        self.send(Message::text(serde_json::to_string(message).expect("a message is plain data"))).await
    }

    async fn relay(&mut self, mut connection: Connection) -> Option<()> {
        self.say(&ServerMessage::Welcome { you: connection.you, log: std::mem::take(&mut connection.log) })
            .await?;
        let (mut pings, mut heard_at) =
            (interval_at(Instant::now() + PING_EVERY, PING_EVERY), Instant::now());
        loop {
            tokio::select! {
                message = self.0.recv() => {
                    heard_at = Instant::now();
                    self.hear(message?.ok()?, &connection).await?;
                }
                changed = connection.snapshots.changed() => {
                    changed.ok()?;
                    let snapshot = connection.snapshots.borrow_and_update().clone();
                    self.send(Message::Text(snapshot)).await?;
                }
                _ = connection.current.changed() => return self.say(&ServerMessage::Replaced).await,
                _ = pings.tick() => {
                    (heard_at.elapsed() < PATIENCE).then_some(())?;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn hear(&mut self, message: Message, connection: &Connection) -> Option<()> {
        let message = match message {
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(_) => None,
            Message::Ping(_) | Message::Pong(_) => return Some(()),
            Message::Close(_) => return None,
        };
        let answer = match message {
            Some(ClientMessage::Ping(ping)) => ServerMessage::Pong { ping, now: races::now() },
            Some(ClientMessage::Report(report)) => match connection.report(report).await {
                Ok(()) => return Some(()),
                Err(refusal) => ServerMessage::Refused(refusal),
            },
            None => ServerMessage::Refused(Refusal::Unreadable),
        };
        self.say(&answer).await
    }
}
