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
    scene::{self, Resized, Screen},
};
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::wrappers::{IntervalStream, WatchStream};

use super::{cookie::Secret, errors::refuse, shared_socket::SharedSocket, site::Site};
use crate::{
    clock, freezes,
    limits::{Address, Gate, Permit},
    races::{Presence, Source, Subscription, Version},
};

/// tungstenite's default is 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 512;

/// What a client says of itself in the socket's address.
#[derive(serde::Deserialize)]
pub struct SocketQuery {
    tab: Option<Millis>,
    #[serde(default)]
    screen: Screen,
}

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path((version, race)): Path<(String, String)>,
    Query(SocketQuery { tab, screen }): Query<SocketQuery>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = match site.admit(peer, &headers) {
        Ok(address) => address,
        Err(refusal) => return refuse(refusal),
    };
    let secret = Secret::read(&headers);
    let most = site.gate.limits.max_message_bytes as usize;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(most)
        .max_frame_size(most);
    // A browser hides the status of a failed upgrade, so a refusal is given on the socket.
    upgrade.on_upgrade(move |socket| async move {
        let _open = site.open_sockets.subscribe();
        let _counted = site.gate.count_socket();
        let mut socket = Socket {
            shared: Arc::new(SharedSocket::new(socket, screen)),
            patience: Duration::from_millis(site.gate.limits.socket_patience_ms.into()),
        };
        let tab = tab.unwrap_or_else(clock::now);
        // The future is boxed, or every socket would keep room for it.
        let last_message = match Box::pin(admit(&site, address, secret, &version, &race)).await {
            Ok((version, race, player, _permit)) => socket.follow(&site, race, player, tab, version).await,
            Err(refusal) => Some(ServerMessage::Refused(refusal)),
        };
        if let Some(last_message) = last_message {
            socket.send_json(&last_message).await;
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
) -> Result<(Version, RaceId, PlayerId, Permit), Refusal> {
    let version = match version.parse() {
        Ok(protocol::VERSION) => Version::Views,
        Ok(scene::VERSION) => Version::Scenes,
        _ => return Err(Refusal::Outdated),
    };
    let race = race.parse().map_err(|_| Refusal::UnknownRace)?;
    let player = site.player(secret.ok_or(Refusal::NoCookie)?).await?;
    let permit = site.gate.socket_permit(player, address)?;
    Ok((version, race, player, permit))
}

fn is_too_large(error: axum::Error) -> bool {
    matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)))
}

/// Why a socket left its race's task.
enum End {
    /// The race's task here has ended.
    Moved,
    /// The socket is to send this, and close.
    Close(ServerMessage),
}

impl End {
    fn refusing(refusal: Refusal) -> Self {
        Self::Close(ServerMessage::Refused(refusal))
    }
}

/// What wakes a socket's task, other than its client.
enum Wake {
    /// It holds `None` if the race has left this server.
    Notice(Option<ServerMessage>),
    Tick,
}

/// Sending gives `None` when the socket is of no more use.
struct Socket {
    shared: Arc<SharedSocket>,
    patience: Duration,
}

impl Socket {
    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(self.patience, self.shared.send(message)).await.ok()?.ok()
    }

    async fn send_json(&mut self, message: &ServerMessage) -> Option<()> {
        self.send(Message::text(serde_json::to_string(message).expect("a message is plain data"))).await
    }

    /// Stays with the race as it changes nodes. Gives what to say before closing, if anybody is listening.
    async fn follow(
        &mut self,
        site: &Site,
        race: RaceId,
        player: PlayerId,
        tab: Millis,
        version: Version,
    ) -> Option<ServerMessage> {
        let mut has_moved = false;
        loop {
            match Box::pin(site.races.connect(race, player, tab, version)).await {
                Ok(subscription) => match self.relay(subscription, &site.gate).await? {
                    End::Moved => has_moved = true,
                    End::Close(last_message) => return Some(last_message),
                },
                Err(Refusal::Replaced) => return Some(ServerMessage::Replaced),
                Err(Refusal::Unavailable) if has_moved => return Some(ServerMessage::Reconnect),
                Err(refusal) => return Some(ServerMessage::Refused(refusal)),
            }
        }
    }

    async fn relay(&mut self, mut subscription: Subscription, gate: &Gate) -> Option<End> {
        let welcome = subscription.welcome.take()?;
        if let ServerMessage::Welcome { you, .. } = welcome {
            self.shared.show_to(you);
        }
        self.send_json(&welcome).await?;
        match &subscription.source {
            Source::Views(feed) => feed.attach(&self.shared),
            Source::Scenes(feed) => feed.attach(&self.shared),
        }
        let every = self.patience / 3;
        let notices =
            WatchStream::from_changes(subscription.notices).chain(stream::iter([None])).map(Wake::Notice);
        let ticks = IntervalStream::new(interval_at(Instant::now() + every, every)).map(|_| Wake::Tick);
        // This polls neither when it is a move that woke the task.
        let mut wakes = stream::select_all([notices.boxed(), ticks.boxed()]);
        let mut read_at = Instant::now();
        let rate = gate.message_limiter();
        loop {
            tokio::select! {
                // A flood cannot starve the other branch: the rate limit ends it.
                biased;
                message = self.shared.receive() => match message? {
                    Err(error) => return is_too_large(error).then_some(End::refusing(Refusal::TooLarge)),
                    Ok(_) if rate.check().is_err() => return Some(End::refusing(Refusal::TooFast)),
                    Ok(Message::Pong(_)) => read_at = Instant::now(),
                    Ok(Message::Ping(_) | Message::Close(_)) => {}
                    Ok(message) => {
                        let text = message.to_text().unwrap_or_default();
                        self.handle_text(text, &subscription.presence).await?;
                    }
                },
                wake = wakes.next() => match wake? {
                    Wake::Notice(Some(ServerMessage::Refused(refusal))) if refusal != Refusal::Outdated => {
                        self.send_json(&ServerMessage::Refused(refusal)).await?
                    }
                    Wake::Notice(last) => return Some(last.map_or(End::Moved, End::Close)),
                    Wake::Tick => self.check_client_reads(read_at).await?,
                },
            }
        }
    }

    /// Pings a client that has been quiet, and gives up on one that does not answer. A browser answers by itself,
    /// even in a hidden page, unless it has stopped reading.
    async fn check_client_reads(&mut self, read_at: Instant) -> Option<()> {
        let quiet_for = read_at.elapsed();
        // A client is not to blame for a time in which the server was not listening.
        if quiet_for >= self.patience && !freezes::ended_within(self.patience) {
            return None;
        }
        if quiet_for >= self.patience / 2 {
            self.send(Message::Ping(Default::default())).await?;
        }
        Some(())
    }

    async fn handle_text(&mut self, text: &str, presence: &Presence) -> Option<()> {
        let answer = match serde_json::from_str(text) {
            Ok(ClientMessage::Ping(ping)) => ServerMessage::Pong { ping, now: clock::now() },
            Ok(ClientMessage::Report(report)) => {
                presence.report(report, clock::now()).await;
                return Some(());
            }
            Err(_) => match serde_json::from_str(text) {
                Ok(Resized { screen }) => {
                    self.shared.resize(screen);
                    return Some(());
                }
                Err(_) => ServerMessage::Refused(Refusal::Unreadable),
            },
        };
        self.send_json(&answer).await
    }
}
