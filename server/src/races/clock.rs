use std::{
    sync::LazyLock,
    time::{Duration, SystemTime},
};

use race::Millis;
use tokio::time::Instant;

/// The date is read once, so that setting the machine's clock moves no deadline.
static ORIGIN: LazyLock<(Instant, Millis)> = LazyLock::new(|| {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (Instant::now(), since_epoch.as_millis() as Millis)
});

/// Unix milliseconds.
pub fn now() -> Millis {
    ORIGIN.1 + ORIGIN.0.elapsed().as_millis() as Millis
}

pub fn instant(at: Millis) -> Instant {
    ORIGIN.0 + Duration::from_millis((at - ORIGIN.1).max(0) as u64)
}
