//! One player's WebSocket: moves up, snapshots down.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade, ws::Message},
    http::HeaderMap,
    response::Response,
};
use futures_util::{StreamExt, stream};
use race::{
    Millis, PlayerId, RaceId, Refusal,
    protocol::{self, ClientMessage, ServerMessage},
};
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::wrappers::{IntervalStream, WatchStream};

use super::{Site, cookie::Secret, functions::refuse, line::Line};
use crate::{
    limits::{Address, Gate, Permit},
    races::{self, Connection, Registry, Seat},
};

/// tungstenite's default is 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 512;

#[derive(serde::Deserialize)]
pub struct Tab {
    tab: Option<Millis>,
}

pub async fn upgrade(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path((version, race)): Path<(String, String)>,
    Query(Tab { tab }): Query<Tab>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = match site.admit(peer, &headers) {
        Ok(address) => address,
        Err(refusal) => return refuse(refusal),
    };
    let (secret, gate) = (Secret::read(&headers), site.races.gate.clone());
    let most = gate.limits.max_message_bytes as usize;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(most)
        .max_frame_size(most);
    // A browser hides the status of a failed upgrade, so a refusal is given on the socket.
    upgrade.on_upgrade(move |socket| async move {
        let _open = (site.sockets.subscribe(), gate.count_socket());
        let mut socket = Socket {
            line: Arc::new(Line::new(socket)),
            patience: Duration::from_millis(gate.limits.socket_patience_ms.into()),
        };
        let tab = tab.unwrap_or_else(races::now);
        // Boxed, or every socket would keep room for it.
        let last_word = match Box::pin(admit(&site, address, secret, &version, &race)).await {
            Ok((race, player, _permit)) => socket.follow(&site.races, race, player, tab).await,
            Err(refusal) => Some(ServerMessage::Refused(refusal)),
        };
        if let Some(last_word) = last_word {
            socket.say(&last_word).await;
            socket.send(Message::Close(None)).await;
        }
    })
}

async fn admit(
    site: &Site,
    address: Address,
    secret: Option<Secret>,
    version: &str,
    race: &str,
) -> Result<(RaceId, PlayerId, Permit), Refusal> {
    (version == protocol::VERSION.to_string()).then_some(()).ok_or(Refusal::Outdated)?;
    let race = race.parse().map_err(|_| Refusal::UnknownRace)?;
    let player = site.devices.player(secret.ok_or(Refusal::NoCookie)?, &site.races).await?;
    Ok((race, player, site.races.gate.open_socket(player, address)?))
}

fn is_too_large(error: axum::Error) -> bool {
    matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)))
}

enum End {
    /// The race's task here has ended.
    Moved,
    Close(ServerMessage),
}

enum Nudge {
    /// `None` if the race has left this server.
    Word(Option<ServerMessage>),
    Tick,
}

/// Sending gives `None` when the socket is of no more use.
struct Socket {
    line: Arc<Line>,
    patience: Duration,
}

impl Socket {
    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(self.patience, self.line.send(message)).await.ok()?.ok()
    }

    async fn say(&mut self, message: &ServerMessage) -> Option<()> {
        self.send(Message::text(serde_json::to_string(message).expect("a message is plain data"))).await
    }

    /// Stays with the race as it changes nodes. Gives what to say before closing, if anybody is listening.
    async fn follow(
        &mut self,
        races: &Registry,
        race: RaceId,
        player: PlayerId,
        tab: Millis,
    ) -> Option<ServerMessage> {
        let mut has_moved = false;
        loop {
            match Box::pin(races.connect(race, player, tab)).await {
                Ok(connection) => match self.relay(connection, &races.gate).await? {
                    End::Moved => has_moved = true,
                    End::Close(last_word) => return Some(last_word),
                },
                Err(Refusal::Replaced) => return Some(ServerMessage::Replaced),
                Err(Refusal::Unavailable) if has_moved => return Some(ServerMessage::Reconnect),
                Err(refusal) => return Some(ServerMessage::Refused(refusal)),
            }
        }
    }

    async fn relay(&mut self, mut connection: Connection, gate: &Gate) -> Option<End> {
        self.say(&connection.welcome.take()?).await?;
        connection.feed.attach(&self.line);
        let every = self.patience / 3;
        let words = WatchStream::from_changes(connection.words).chain(stream::iter([None])).map(Nudge::Word);
        let ticks = IntervalStream::new(interval_at(Instant::now() + every, every)).map(|_| Nudge::Tick);
        // This polls neither when it is a move that woke the task.
        let mut nudges = stream::select_all([words.boxed(), ticks.boxed()]);
        let (mut read_at, rate) = (Instant::now(), gate.messages());
        loop {
            tokio::select! {
                // A flood cannot starve the nudges: the rate limit ends it.
                biased;
                message = self.line.receive() => match message? {
                    Err(error) => return is_too_large(error).then_some(End::Close(ServerMessage::Refused(Refusal::TooLarge))),
                    Ok(_) if rate.check().is_err() => return Some(End::Close(ServerMessage::Refused(Refusal::TooFast))),
                    Ok(Message::Pong(_)) => read_at = Instant::now(),
                    Ok(Message::Ping(_) | Message::Close(_)) => {}
                    Ok(message) => self.hear(message.to_text().unwrap_or_default(), &connection.seat).await?,
                },
                nudge = nudges.next() => match nudge? {
                    Nudge::Word(Some(refused @ ServerMessage::Refused(_))) => self.say(&refused).await?,
                    Nudge::Word(last) => return Some(last.map_or(End::Moved, End::Close)),
                    Nudge::Tick if read_at.elapsed() < self.patience / 2 => {}
                    Nudge::Tick if read_at.elapsed() >= self.patience => return None,
                    // A browser answers these itself, even in a hidden page. One that has stopped reading does not.
                    Nudge::Tick => self.send(Message::Ping(Default::default())).await?,
                },
            }
        }
    }

    async fn hear(&mut self, text: &str, seat: &Seat) -> Option<()> {
        let answer = match serde_json::from_str(text) {
            Ok(ClientMessage::Ping(ping)) => ServerMessage::Pong { ping, now: races::now() },
            Ok(ClientMessage::Report(report)) => {
                seat.report(report, races::now()).await;
                return Some(());
            }
            Err(_) => ServerMessage::Refused(Refusal::Unreadable),
        };
        self.say(&answer).await
    }
}
