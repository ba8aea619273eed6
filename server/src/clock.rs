//! The server's time, which never runs backwards.

use std::{
    sync::OnceLock,
    time::{Duration, SystemTime},
};

use race::Millis;
use tokio::time::Instant;

static ORIGIN: OnceLock<(Instant, Millis)> = OnceLock::new();

/// The date is read once, so that setting the machine's clock moves no deadline.
fn origin() -> (Instant, Millis) {
    *ORIGIN.get_or_init(|| {
        (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis)
    })
}

/// Starts the clock from another date, unless it has been read.
pub fn start_from(now: Millis) {
    ORIGIN.set((Instant::now(), now)).ok();
}

/// Gives the time in Unix milliseconds.
pub fn now() -> Millis {
    let (instant, date) = origin();
    date + instant.elapsed().as_millis() as Millis
}

/// Turns Unix milliseconds into an instant that a timer can wait for.
pub fn instant(at: Millis) -> Instant {
    let (instant, date) = origin();
    instant + Duration::from_millis((at - date).max(0) as u64)
}
