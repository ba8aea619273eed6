//! Takes each state of a race, made once, to everybody at its table.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use axum::extract::ws::Utf8Bytes;
use race::scene::Picture;
use tokio::sync::watch;

/// Which version of the socket a client speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// It is sent whole views, which are the same for everybody.
    Views,
    /// It is sent the changes to its own part of the scene.
    Scenes,
}

/// What a socket of either version is fed from.
pub enum Source {
    Views(Feed<Utf8Bytes>),
    Scenes(Feed<Arc<Picture>>),
}

/// Somewhere that states go: a socket, or a link to another node.
pub trait Outlet<State>: Send + Sync {
    /// Takes a state without waiting. An outlet that is behind skips to the latest.
    fn offer(&self, state: &State);
}

impl<State: Clone + Send + Sync> Outlet<State> for watch::Sender<Option<State>> {
    fn offer(&self, state: &State) {
        self.send_replace(Some(state.clone()));
    }
}

struct Shared<State> {
    latest: Option<State>,
    outlets: Vec<Weak<dyn Outlet<State>>>,
}

#[derive(Clone)]
pub struct Feed<State>(Arc<Mutex<Shared<State>>>);

impl<State> Default for Feed<State> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Shared { latest: None, outlets: Vec::new() })))
    }
}

impl<State> Feed<State> {
    fn lock(&self) -> MutexGuard<'_, Shared<State>> {
        self.0.lock().expect("no holder panics")
    }

    /// Gives the outlet the latest state, and every later one for as long as the outlet lives.
    pub fn attach(&self, outlet: &Arc<impl Outlet<State> + 'static>) {
        let mut shared = self.lock();
        if let Some(state) = &shared.latest {
            outlet.offer(state);
        }
        shared.outlets.push(Arc::downgrade(outlet) as _);
    }

    pub(super) fn publish(&self, state: State) {
        let mut shared = self.lock();
        shared.outlets.retain(|outlet| {
            let Some(outlet) = outlet.upgrade() else { return false };
            outlet.offer(&state);
            true
        });
        shared.latest = Some(state);
    }

    /// Call this when a newer state is on its way, so that a new outlet does not get a stale one first.
    pub(super) fn forget_latest(&self) {
        self.lock().latest = None;
    }
}
