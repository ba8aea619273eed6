//! The sockets that this server has open at one table.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use race::{Millis, PlayerId, protocol::ServerMessage};
use tokio::{sync::watch, task::JoinSet};

use super::{
    feed::Feed,
    handle::{Handle, Presence, Subscription},
};

struct OpenSocket {
    /// Sockets are numbered, so that an old one's closing is not taken for that of the player's latest.
    number: u64,
    tab: Millis,
    notices: watch::Sender<Option<ServerMessage>>,
}

#[derive(Default)]
pub struct Sockets {
    feed: Feed,
    open: HashMap<PlayerId, OpenSocket>,
    last_number: u64,
    closings: JoinSet<(PlayerId, u64)>,
}

impl Sockets {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.open.contains_key(&player)
    }

    pub fn publish(&self, snapshot: Utf8Bytes) {
        self.feed.publish(snapshot);
    }

    /// Adds a socket, and tells any earlier one of the player's to close. A snapshot must follow.
    pub fn add(
        &mut self,
        player: PlayerId,
        tab: Millis,
        handle: Handle,
        welcome: ServerMessage,
    ) -> Subscription {
        self.replace_other_tab(player, tab);
        self.notify(player, ServerMessage::Reconnect);
        self.feed.forget_latest();
        self.last_number += 1;
        let number = self.last_number;
        let (sender, notices) = watch::channel(None);
        self.open.insert(player, OpenSocket { number, tab, notices: sender });
        let (presence, closed) = Presence::new(player, handle);
        self.closings.spawn(async move {
            closed.await.ok();
            (player, number)
        });
        Subscription { welcome: Some(welcome), feed: self.feed.clone(), notices, presence }
    }

    /// Tells the player's socket that it is replaced, unless it is this tab's.
    pub fn replace_other_tab(&self, player: PlayerId, tab: Millis) {
        if self.open.get(&player).is_some_and(|open| open.tab != tab) {
            self.notify(player, ServerMessage::Replaced);
        }
    }

    /// Says something to one player's socket. Any notice but a refusal is the last that the socket gets.
    pub fn notify(&self, player: PlayerId, notice: ServerMessage) {
        let Some(OpenSocket { notices, .. }) = self.open.get(&player) else { return };
        if matches!(*notices.borrow(), None | Some(ServerMessage::Refused(_))) {
            notices.send_replace(Some(notice));
        }
    }

    /// Waits for a player's latest socket to close, for ever if there is none.
    pub async fn closed(&mut self) -> PlayerId {
        while let Some(Ok((player, number))) = self.closings.join_next().await {
            if self.open.get(&player).is_some_and(|open| open.number == number) {
                self.open.remove(&player);
                return player;
            }
        }
        std::future::pending().await
    }
}
