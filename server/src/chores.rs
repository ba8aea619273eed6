//! The work that nobody asks for. Each chore runs until the server stops.

use std::time::Duration;

use race::{DAY_MS, Millis, RETURN_MS, Refusal, table::KEPT_MS};
use tokio::time::sleep;

use crate::{clock, freezes, limits::Gate, races::Registry, store::Store};

const SWEEP_EVERY: Duration = Duration::from_secs(30);
/// A race that has an owner will have ended by the time that it is this late.
const OVERDUE_MS: Millis = 30_000;
/// What a caller with no cookie stored is kept for this long, unless they come back.
const NEWCOMER_MS: Millis = 30 * DAY_MS;
/// For the races that were running, an outage is not over until their seats have had time to return.
const RETURNING: Duration = Duration::from_millis(RETURN_MS as u64 + 5_000);

/// Stores that the server is running, so that after a restart it forgives only the outage itself.
pub async fn pulse(store: &Store, races: &Registry) {
    let none_was_running = store.overdue(Millis::MAX).await.is_ok_and(|running| running.is_empty());
    if !none_was_running {
        sleep(RETURNING).await;
    }
    loop {
        if races.count() > 0 && !freezes::ended_within(RETURNING) {
            store.checked(store.pulse(clock::now()).await).ok();
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Keeps SQLite's write-ahead log short.
pub async fn checkpoint(store: &Store) {
    loop {
        sleep(Duration::from_secs(1)).await;
        // If it fails, so do the saves, which say so.
        store.checkpoint().await.ok();
    }
}

/// Ends the races that nobody came back to, so that leaving dodges no result, and drops what has expired.
pub async fn sweep(store: &Store, races: &Registry, gate: &Gate, keep_days: Option<u32>) {
    loop {
        gate.forget_quiet_addresses();
        // A failure has been logged, and the next round tries again.
        sweep_once(store, races, keep_days).await.ok();
        sleep(SWEEP_EVERY).await;
    }
}

/// Says for how many days a table is kept after its last race.
pub fn table_days(keep_days: Option<u32>) -> u32 {
    keep_days.unwrap_or(u32::MAX).min((KEPT_MS / DAY_MS) as u32)
}

async fn sweep_once(store: &Store, races: &Registry, keep_days: Option<u32>) -> Result<(), Refusal> {
    let now = clock::now();
    for race in store.checked(store.overdue(now - OVERDUE_MS).await)? {
        races.wake(race).await.ok();
    }
    let tables_kept = Millis::from(table_days(keep_days)) * DAY_MS;
    store.checked(store.expire_tables(now - tables_kept, now - DAY_MS).await)?;
    store.checked(store.expire_lobbies(now - DAY_MS).await)?;
    store.checked(store.expire_carry_codes(now).await)?;
    store.checked(store.expire_leaderboards(now).await)?;
    store.checked(store.expire_seekers(now - DAY_MS).await)?;
    store.checked(store.expire_owners(now - DAY_MS).await)?;
    store.checked(store.expire_newcomers(now - NEWCOMER_MS).await)?;
    if let Some(days) = keep_days {
        let before = now - Millis::from(days) * DAY_MS;
        store.checked(store.expire_journals(before).await)?;
        store.checked(store.expire_ghosts(before).await)?;
        store.checked(store.expire_results(before).await)?;
    }
    Ok(())
}
