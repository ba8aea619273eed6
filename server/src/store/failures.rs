//! What a failure of the database means for a player, and for the log.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

use race::{Millis, Refusal};

use super::StoreError;
use crate::clock;

const LOG_DAMAGE_EVERY_MS: Millis = 60_000;

/// This is SQLite's code for a corrupt file. An extended code has it in its low byte.
const SQLITE_CORRUPT: u32 = 11;
/// These are PostgreSQL's codes for corrupt data and for a corrupt index.
const POSTGRES_CORRUPT: [&str; 2] = ["XX001", "XX002"];
/// SQLite gives this for a file whose start has been overwritten, and for one that never was a database.
const SQLITE_NOT_A_DATABASE: &str = "26";

impl StoreError {
    /// Says whether what is stored cannot be read, which no second try will mend.
    pub(crate) fn is_damage(&self) -> bool {
        match self {
            Self::Damaged | Self::UnknownRaceVersion(_) | Self::Sql(sqlx::Error::ColumnDecode { .. }) => true,
            Self::Sql(sqlx::Error::Database(error)) => {
                self.is_corruption() || error.code().is_some_and(|code| code == SQLITE_NOT_A_DATABASE)
            }
            _ => false,
        }
    }

    /// Says whether the database has found its own files corrupt.
    pub(super) fn is_corruption(&self) -> bool {
        let Self::Sql(sqlx::Error::Database(error)) = self else { return false };
        let code = error.code().unwrap_or_default();
        if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
            return code.parse().is_ok_and(|code: u32| code & 0xff == SQLITE_CORRUPT);
        }
        POSTGRES_CORRUPT.contains(&code.as_ref())
    }
}

/// Remembers what has been logged, so that a database that keeps failing does not fill the log.
#[derive(Default)]
pub struct Failures {
    is_failing: AtomicBool,
    damage_logged_at: AtomicI64,
}

impl Failures {
    pub fn note_success(&self) {
        self.is_failing.store(false, Relaxed);
    }

    /// Counts a failure, and gives its refusal. Damage is `Unreadable`, so that no client tries again for ever.
    pub fn note(&self, error: &StoreError) -> Refusal {
        // The database has done its job in refusing a write from a race's former owner.
        if matches!(error, StoreError::TakenOver) {
            return Refusal::Unavailable;
        }
        metrics::counter!("tilerace_database_failures_total").increment(1);
        if error.is_damage() {
            let now = clock::now();
            if now - self.damage_logged_at.load(Relaxed) >= LOG_DAMAGE_EVERY_MS {
                self.damage_logged_at.store(now, Relaxed);
                match error {
                    // An upgrade mends this, and a backup would only lose what came after it.
                    StoreError::UnknownRaceVersion(_) => {
                        tracing::error!(%error, "a stored race cannot be read")
                    }
                    _ => tracing::error!(%error, "the database is damaged: restore a backup"),
                }
            }
            return Refusal::Unreadable;
        }
        if !self.is_failing.swap(true, Relaxed) {
            tracing::error!(%error, "the database failed: a stop would lose whatever is not yet saved");
        }
        Refusal::Unavailable
    }
}

#[test]
fn a_takeover_is_no_failure_of_the_database() {
    let failures = Failures::default();
    assert_eq!(failures.note(&StoreError::TakenOver), Refusal::Unavailable);
    assert!(!failures.is_failing.load(Relaxed));
    failures.note(&StoreError::NoAnswer);
    assert!(failures.is_failing.load(Relaxed));
}
