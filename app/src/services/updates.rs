//! Moves to a new release: between games, never in one.

use leptos::{prelude::*, task::spawn_local};

use crate::platform::{
    document,
    service_worker::{self, Change},
};

/// Knows of a new release, and reloads into it once it has been told that the player is idle.
#[derive(Clone, Copy)]
pub struct Updates {
    /// A newer release has taken over, and this page is still the old one.
    is_stale: StoredValue<bool>,
    is_idle: StoredValue<bool>,
}

pub(super) fn provide() {
    let updates = Updates { is_stale: StoredValue::new(false), is_idle: StoredValue::new(false) };
    service_worker::install("/sw.js", move |change| {
        if let Change::TookOver = change {
            updates.is_stale.set_value(true);
        }
        updates.advance();
    });
    provide_context(updates);
}

/// The app's updates.
pub fn use_updates() -> Updates {
    expect_context()
}

impl Updates {
    /// Says whether a reload would cost the player nothing now.
    pub fn set_idle(self, is_idle: bool) {
        self.is_idle.set_value(is_idle);
        self.advance();
    }

    fn advance(self) {
        if !self.is_idle.get_value() || document::is_typing() {
            return;
        }
        if self.is_stale.get_value() {
            location().reload().ok();
        } else {
            service_worker::activate_waiting();
        }
    }
}

/// Leaves a release that the server no longer serves. The service worker goes first, since it would
/// answer the reload with that same release.
pub fn reload_now() {
    spawn_local(async {
        service_worker::unregister().await;
        location().reload().ok();
    });
}
