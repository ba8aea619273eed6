//! What every page shares, and lasts until the tab is closed. A service with state is given by context:
//! [`provide`] makes each, and any component gets one with its `use_` function. The rest keep theirs in the
//! browser's storage or on the server.

pub mod errands;
pub mod feedback;
pub mod journal;
pub mod navigation;
pub mod player;
pub mod preferences;
pub mod server;
pub mod solver;
pub mod toasts;
pub mod updates;

/// Starts the services, and gives them to every component below the caller.
pub fn provide() {
    preferences::provide();
    navigation::provide();
    journal::provide();
    solver::provide();
    toasts::provide();
    updates::provide();
    feedback::open_audio_at_first_tap();
}
