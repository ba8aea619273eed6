//! How much each address may add to the database.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Mutex, MutexGuard},
};

use race::{DAY_MS, Millis};

/// This is 65 KB a day for each of a school of 1,000: a daily board, a name, and some ghosts sent and raced.
pub const DEFAULT_STORAGE_KIB: u32 = 64 << 10;

/// Gives each key a day's allowance, which comes back evenly over a day. What a call stores is known only once
/// it is done, so a key may go into debt, which `governor` does not allow.
pub struct StorageLimit<K> {
    pub kib_a_day: u32,
    /// This holds the instant at which each key will have its whole allowance again.
    whole_at: Mutex<HashMap<K, Millis>>,
}

impl<K: Eq + Hash> StorageLimit<K> {
    pub fn new(kib_a_day: u32) -> Self {
        Self { kib_a_day, whole_at: Mutex::default() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, Millis>> {
        self.whole_at.lock().expect("no holder panics")
    }

    /// Says how long the key must wait until it may store more, if it must.
    pub fn wait_ms(&self, key: K, now: Millis) -> Option<Millis> {
        let wait = *self.lock().get(&key)? - DAY_MS - now;
        (wait > 0).then_some(wait)
    }

    pub fn charge(&self, key: K, bytes: u64, now: Millis) {
        let cost_ms = (bytes * DAY_MS as u64).div_ceil(u64::from(self.kib_a_day) << 10);
        let mut keys = self.lock();
        let whole_at = keys.entry(key).or_insert(now);
        *whole_at = now.max(*whole_at) + cost_ms as Millis;
    }

    pub fn forget_quiet_keys(&self, now: Millis) {
        self.lock().retain(|_, whole_at| *whole_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_comes_back_evenly_and_is_not_saved_up() {
        const HOUR: Millis = DAY_MS / 24;
        let limit = StorageLimit::new(24);
        limit.charge("school", 24 << 10, 0);
        assert_eq!(limit.wait_ms("school", 0), None);
        limit.charge("school", 2 << 10, 0);
        limit.forget_quiet_keys(HOUR);
        assert_eq!([limit.wait_ms("school", HOUR), limit.wait_ms("home", HOUR)], [Some(HOUR), None]);
        assert_eq!(limit.wait_ms("school", 2 * HOUR), None);
        limit.charge("school", 25 << 10, 9 * DAY_MS);
        assert_eq!(limit.wait_ms("school", 9 * DAY_MS), Some(HOUR));
    }
}
