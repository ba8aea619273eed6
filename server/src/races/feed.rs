//! Takes each snapshot, encoded once, to everybody at a table.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

/// Somewhere that snapshots go: a socket, or a link to another node.
pub trait Outlet: Send + Sync {
    /// Takes a snapshot without waiting. An outlet that is behind skips to the latest.
    fn offer(&self, snapshot: &Utf8Bytes);
}

impl Outlet for watch::Sender<Utf8Bytes> {
    fn offer(&self, snapshot: &Utf8Bytes) {
        self.send_replace(snapshot.clone());
    }
}

#[derive(Default)]
struct State {
    latest: Option<Utf8Bytes>,
    outlets: Vec<Weak<dyn Outlet>>,
}

#[derive(Clone, Default)]
pub struct Feed(Arc<Mutex<State>>);

impl Feed {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder panics")
    }

    /// Gives the outlet the latest snapshot, and every later one for as long as the outlet lives.
    pub fn attach(&self, outlet: &Arc<impl Outlet + 'static>) {
        let mut state = self.lock();
        if let Some(snapshot) = &state.latest {
            outlet.offer(snapshot);
        }
        state.outlets.push(Arc::downgrade(outlet) as _);
    }

    pub(super) fn publish(&self, snapshot: Utf8Bytes) {
        let mut state = self.lock();
        state.outlets.retain(|outlet| {
            let Some(outlet) = outlet.upgrade() else { return false };
            outlet.offer(&snapshot);
            true
        });
        state.latest = Some(snapshot);
    }

    /// Call this when a newer snapshot is on its way, so that a new outlet does not get a stale one first.
    pub(super) fn forget_latest(&self) {
        self.lock().latest = None;
    }
}
