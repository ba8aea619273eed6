//! Keeps a second server off a database. Each would run its own copy of a race.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::{Instant, sleep};

use super::{Database, StoreError, files, opening::connect};

/// A server that has been told to stop is gone within this time, so a restart need not wait for it by itself.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(50);
/// This names the lock among those of a PostgreSQL database.
const KEY: i64 = i64::from_be_bytes(*b"tilerace");
/// With these, PostgreSQL frees the lock of a machine that has vanished within half a minute.
const KEEPALIVES: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error(
        "another Tilerace server is using it, and two would each run their own copy of a race: stop that one, or \
         name another --database"
    )]
    Taken,
    #[error("its lock file cannot be used: {0}")]
    File(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The lock is held until this is dropped, the process ends in any way, or PostgreSQL restarts.
/// Only `serve` takes it.
#[derive(Default)]
pub struct ServingLock {
    _file: Option<File>,
    _connection: Option<AnyConnection>,
}

impl ServingLock {
    /// The nodes of a cluster share the lock, and any other server has it alone.
    pub async fn take(database: &Database, is_in_cluster: bool) -> Result<Self, LockError> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let taken = match database {
                Database::File(path) => Self::on_file(path),
                Database::Postgres(url) => Self::on_postgres(url.as_str(), is_in_cluster).await,
                Database::Memory => Ok(Self::default()),
            };
            if !matches!(taken, Err(LockError::Taken)) || Instant::now() >= deadline {
                return taken;
            }
            sleep(RETRY).await;
        }
    }

    /// The lock is on a file of its own, since on some systems a lock on the database would keep SQLite out too.
    fn on_file(database: &Path) -> Result<Self, LockError> {
        // A link leads to the same lock as its target only once that exists.
        if database.is_symlink() && !database.exists() {
            files::private().create(true).open(database)?;
        }
        let file = files::private().create(true).open(files::beside(database, "-lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: Some(file), _connection: None }),
            Err(TryLockError::WouldBlock) => Err(LockError::Taken),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    async fn on_postgres(url: &str, is_shared: bool) -> Result<Self, LockError> {
        let statement = if is_shared {
            "SELECT pg_try_advisory_lock_shared($1)"
        } else {
            "SELECT pg_try_advisory_lock($1)"
        };
        let mut connection = connect(url).await?;
        connection.execute(KEEPALIVES).await.map_err(StoreError::from)?;
        let query = sqlx::query_scalar(statement).bind(KEY);
        let is_ours: bool = query.fetch_one(&mut connection).await.map_err(StoreError::from)?;
        if !is_ours {
            connection.close().await.ok();
            return Err(LockError::Taken);
        }
        Ok(Self { _file: None, _connection: Some(connection) })
    }
}
