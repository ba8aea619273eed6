//! What the handlers of one server share.

use std::{net::SocketAddr, sync::Arc};

use api::Privacy;
use axum::http::HeaderMap;
use race::{PlayerId, Refusal};
use tokio::sync::watch;

use super::{cookie::Secret, health::Health, links::Links, trust::Trust};
use crate::{
    limits::{Address, Gate},
    modes::Modes,
    players::Players,
    races::Registry,
    store::Store,
};

pub struct Site {
    pub store: Store,
    pub races: Registry,
    pub modes: Modes,
    pub players: Players,
    pub health: Health,
    pub gate: Arc<Gate>,
    pub links: Links,
    pub trust: Trust,
    pub privacy: Privacy,
    /// Each open socket holds a receiver, so that stopping can wait for their last messages.
    pub open_sockets: watch::Sender<()>,
}

impl Site {
    /// Every request that acts for a player must pass this. It gives the address that the request counts against.
    pub(super) fn admit(&self, peer: SocketAddr, headers: &HeaderMap) -> Result<Address, Refusal> {
        self.trust.check_origin(peer, headers)?;
        self.count_request(peer, headers)
    }

    /// Holds a request to its address's rate, whatever page it came from.
    pub(super) fn count_request(&self, peer: SocketAddr, headers: &HeaderMap) -> Result<Address, Refusal> {
        let address = self.trust.address(peer, headers);
        self.gate.count_request(address)?;
        Ok(address)
    }

    /// Finds the player that a cookie stands for.
    pub(super) async fn player(&self, secret: Secret) -> Result<PlayerId, Refusal> {
        if secret.is_carried {
            return self.players.carried_to(secret.hash()).await;
        }
        Ok(secret.hash())
    }
}
