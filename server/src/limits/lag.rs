//! Whether the server is keeping up: how late a timer's task gets its turn.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

const EVERY: Duration = Duration::from_millis(50);
const KEPT: usize = 21;

/// The latest lags. What counts is the median of the last second or so, so that one stall turns nobody away.
#[derive(Default)]
struct Lags(VecDeque<Duration>);

impl Lags {
    fn add(&mut self, lag: Duration) -> Duration {
        self.0.push_front(lag);
        self.0.resize(KEPT, Duration::ZERO);
        *Vec::from(self.0.clone()).select_nth_unstable(KEPT / 2).1
    }
}

#[derive(Default)]
pub struct LagMonitor {
    lag_micros: AtomicU64,
    is_overloaded: AtomicBool,
}

impl LagMonitor {
    pub fn lag(&self) -> Duration {
        Duration::from_micros(self.lag_micros.load(Relaxed))
    }

    pub fn is_overloaded(&self) -> bool {
        self.is_overloaded.load(Relaxed)
    }

    /// Measures the lag for ever. Run it as a task of its own, so that it queues as the races do.
    pub async fn watch(&self, most: Duration) {
        let mut lags = Lags::default();
        let mut logged_at: Option<Instant> = None;
        loop {
            let due = Instant::now() + EVERY;
            sleep_until(due).await;
            let lag = lags.add(due.elapsed());
            self.lag_micros.store(lag.as_micros() as u64, Relaxed);
            self.is_overloaded.store(lag > most, Relaxed);
            if lag > most && logged_at.is_none_or(|at| at.elapsed().as_secs() >= 60) {
                tracing::warn!(
                    lag_ms = lag.as_millis() as u64,
                    "the server is past its capacity, and refuses new races"
                );
                logged_at = Some(due);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lag_counts_only_while_it_lasts() {
        let mut lags = Lags::default();
        let late = Duration::from_secs(9);
        let mut after = |count, lag| (0..count).map(|_| lags.add(lag)).last().unwrap();
        assert_eq!([after(10, late), after(1, late)], [Duration::ZERO, late]);
        assert_eq!([after(10, Duration::ZERO), after(1, Duration::ZERO)], [late, Duration::ZERO]);
    }
}
