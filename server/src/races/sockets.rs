//! The sockets that this server has open at one table.

use std::{collections::HashMap, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use race::{Millis, PlayerId, Refusal, protocol::ServerMessage, scene::Picture};
use tokio::{sync::watch, task::JoinSet};

use super::{
    feed::{Feed, Source, Version},
    handle::{Handle, Presence, Subscription},
};

struct OpenSocket {
    /// Sockets are numbered, so that an old one's closing is not taken for that of the player's latest.
    number: u64,
    tab: Millis,
    version: Version,
    notices: watch::Sender<Option<ServerMessage>>,
}

#[derive(Default)]
pub struct Sockets {
    views: Feed<Utf8Bytes>,
    scenes: Feed<Arc<Picture>>,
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

    pub fn has_any(&self, version: Version) -> bool {
        self.open.values().any(|open| open.version == version)
    }

    pub fn publish_view(&self, snapshot: Utf8Bytes) {
        self.views.publish(snapshot);
    }

    pub fn publish_scene(&self, picture: Arc<Picture>) {
        self.scenes.publish(picture);
    }

    /// Tells the sockets that need whole views that there will be no more.
    pub fn end_views(&self) {
        for (&player, _) in self.open.iter().filter(|(_, open)| open.version == Version::Views) {
            self.notify(player, ServerMessage::Refused(Refusal::Outdated));
        }
    }

    /// Adds a socket, and tells any earlier one of the player's to close. A snapshot must follow.
    pub fn add(
        &mut self,
        player: PlayerId,
        tab: Millis,
        version: Version,
        handle: Handle,
        welcome: ServerMessage,
    ) -> Subscription {
        self.replace_other_tab(player, tab);
        self.notify(player, ServerMessage::Reconnect);
        let source = match version {
            Version::Views => {
                self.views.forget_latest();
                Source::Views(self.views.clone())
            }
            Version::Scenes => Source::Scenes(self.scenes.clone()),
        };
        self.last_number += 1;
        let number = self.last_number;
        let (sender, notices) = watch::channel(None);
        self.open.insert(player, OpenSocket { number, tab, version, notices: sender });
        let (presence, closed) = Presence::new(player, handle);
        self.closings.spawn(async move {
            closed.await.ok();
            (player, number)
        });
        Subscription { welcome: Some(welcome), source, notices, presence }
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
