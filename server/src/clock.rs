//! The server's time, which never runs backwards, and runs on while the machine sleeps.

use std::{
    sync::OnceLock,
    time::{Duration, SystemTime},
};

use race::Millis;
use tokio::time::Instant;

/// This holds a reading of [`uptime`], and the date at that moment.
static ORIGIN: OnceLock<(Duration, Millis)> = OnceLock::new();

/// Reads a steady clock that counts the machine's sleep, which `Instant` leaves out on Linux and macOS.
#[cfg(unix)]
fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    #[cfg(target_os = "linux")]
    let time = clock_gettime(ClockId::Boottime);
    #[cfg(not(target_os = "linux"))]
    let time = clock_gettime(ClockId::Monotonic);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(not(unix))]
fn uptime() -> Duration {
    static START: OnceLock<Instant> = OnceLock::new();
    START.get_or_init(Instant::now).elapsed()
}

/// The date is read once, so that setting the machine's clock moves no deadline.
fn origin() -> (Duration, Millis) {
    *ORIGIN.get_or_init(|| {
        (uptime(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis)
    })
}

/// Starts the clock from another date, unless it has been read.
pub fn start_from(now: Millis) {
    ORIGIN.set((uptime(), now)).ok();
}

/// Gives the time in Unix milliseconds.
pub fn now() -> Millis {
    let (started, date) = origin();
    date + uptime().saturating_sub(started).as_millis() as Millis
}

/// Turns Unix milliseconds into an instant that a timer can wait for. Timers stand still while the machine sleeps,
/// so one that is set before a sleep rings late.
pub fn instant(at: Millis) -> Instant {
    let left = (at - now()).max(0);
    Instant::now() + Duration::from_millis(left as u64)
}
