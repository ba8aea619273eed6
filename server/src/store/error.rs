//! The ways in which the database can fail.

use sqlx::migrate::MigrateError;

/// Why the database did not do what it was asked. Each displays as the end of a sentence about the database.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Its schema is of a later release.
    #[error("it was made by a newer release of Tilerace, and has been left as it is: upgrade Tilerace")]
    Newer,
    /// It has no schema of ours.
    #[error("it is not a Tilerace database")]
    Foreign,
    /// Its schema is of an earlier release, and was not to be migrated.
    #[error("it is of an older release: start `tilerace serve` on it first, to bring it up to date")]
    Older,
    /// It did not answer in time.
    #[error("no connection could be made in time")]
    NoAnswer,
    /// A stored value is not of its column's form.
    #[error("it holds a value that cannot be read")]
    Damaged,
    /// A race is stored in a version of its format that this release does not know.
    #[error("it holds a race of version {0}, which this release of Tilerace cannot read: upgrade Tilerace")]
    UnknownRaceVersion(u32),
    /// The write was for a race that this node no longer owns.
    #[error("another node has taken the race over")]
    TakenOver,
    /// A statement failed.
    #[error(transparent)]
    Sql(sqlx::Error),
    /// A migration failed.
    #[error(transparent)]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        if matches!(error, sqlx::Error::PoolTimedOut) { Self::NoAnswer } else { Self::Sql(error) }
    }
}
