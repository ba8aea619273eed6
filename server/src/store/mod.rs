//! The database: one set of queries for SQLite and PostgreSQL. No SQL is written anywhere else.

mod bests;
mod daily;
mod database;
mod failures;
mod files;
mod ghosts;
mod history;
mod journals;
mod leaderboards;
mod moderation;
mod newcomers;
mod owners;
mod players;
mod profile;
mod quick;
mod races;
mod ranks;
mod rating;
mod recovery;
mod result_queue;
mod results;
mod running;
mod saving;
mod serving_lock;
mod sql;
mod streaks;
mod tables;
mod tokens;

use std::{borrow::Borrow, io, path::Path, sync::Arc, time::Duration};

use race::Refusal;
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Executor, SqlStr, Transaction,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};
use tokio::{sync::Mutex, task::spawn_blocking};

use self::failures::Failures;
pub use self::{
    database::Database,
    moderation::{Listed, Sanction},
    result_queue::ResultQueue,
    saving::Save,
};
pub(crate) use self::{
    journals::Trade,
    owners::{Holder, Ownership},
    running::RunningRace,
    serving_lock::ServingLock,
};

const MIGRATIONS: [(&str, &str); 8] = [
    ("first", include_str!("migrations/0001_first.sql")),
    ("occasions", include_str!("migrations/0002_occasions.sql")),
    ("cluster", include_str!("migrations/0003_cluster.sql")),
    ("operating", include_str!("migrations/0004_operating.sql")),
    ("tokens", include_str!("migrations/0005_tokens.sql")),
    ("ranks", include_str!("migrations/0006_ranks.sql")),
    ("tables", include_str!("migrations/0007_tables.sql")),
    ("journals", include_str!("migrations/0008_journals.sql")),
];
/// A query waits this long for a connection. SQLite waits as long again for a lock.
const PATIENCE: Duration = Duration::from_secs(5);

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

type Result<T> = std::result::Result<T, StoreError>;

/// An open database. Its clones share their connections.
#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    /// SQLite has one writer at a time, and a queue here is fairer than its retries.
    writes: AnyPool,
    /// Exclusive transactions share one connection, so that a node that freezes has no more waiting for the lock.
    exclusive: AnyPool,
    is_sqlite: bool,
    /// SQLite runs one checkpoint at a time, and turns a second away.
    checkpoints: Arc<Mutex<()>>,
    failures: Arc<Failures>,
}

async fn connect(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let connecting = tokio::time::timeout(PATIENCE, AnyConnection::connect(url));
    let connected = connecting.await.map_err(|_| StoreError::NoAnswer)?;
    Ok(connected?)
}

/// Reads the schema's version, and writes nothing. A database that has never been migrated has none.
async fn version(database: &Database) -> Result<Option<usize>> {
    if matches!(database, Database::File(path) if !path.exists()) {
        return Ok(None);
    }
    let mut connection = connect(&database.url("ro")).await?;
    let version: sqlx::Result<i64> =
        sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(&mut connection).await;
    connection.close().await?;
    match version.map_err(StoreError::from) {
        Ok(version) => Ok(Some(version as usize)),
        Err(error) if error.is_corruption() => Err(error),
        Err(_) => Ok(None),
    }
}

async fn pool(database: &Database, connections: u32) -> Result<AnyPool> {
    let is_postgres = matches!(database, Database::Postgres(_));
    let settings = if is_postgres {
        // A node that freezes in a transaction must not hold its locks for long.
        "SET statement_timeout = '20s'; SET idle_in_transaction_session_timeout = '3s';
         SET default_transaction_isolation = 'read committed'"
    } else {
        // What was deleted is wiped, so that a deleted player's name is not left in the file.
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
         PRAGMA wal_autocheckpoint = 8000"
    };
    let options = AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .acquire_slow_threshold(2 * PATIENCE);
    let options = if is_postgres { options } else { options.idle_timeout(None).max_lifetime(None) };
    sqlx::any::install_default_drivers();
    let options = options.test_before_acquire(is_postgres).after_connect(move |connection, _| {
        Box::pin(async move { connection.execute(settings).await.map(drop) })
    });
    Ok(options.connect_lazy(&database.url("rwc"))?)
}

impl Store {
    /// The name of a backup that is still being written starts so.
    pub(crate) const PARTIAL_BACKUP: &str = ".tilerace-partial-";

    /// Creates the database or brings it up to date.
    pub async fn open(database: &Database) -> Result<Self> {
        if version(database).await? > Some(MIGRATIONS.len()) {
            return Err(StoreError::Newer);
        }
        if let Database::File(path) = database {
            files::create(path);
        }
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        let writes = pool(database, if matches!(database, Database::Postgres(_)) { 6 } else { 1 }).await?;
        match database {
            Database::Memory => migrator.run(&writes).await?,
            // The pool would retry and then hide why it could not connect.
            _ => {
                let mut connection = connect(&database.url("rwc")).await?;
                migrator.run(&mut connection).await?;
                connection.close().await?;
                writes.acquire().await?;
            }
        }
        if let Database::File(path) = database {
            files::close_to_others(path);
        }
        let reads =
            if matches!(database, Database::Memory) { writes.clone() } else { pool(database, 4).await? };
        let is_sqlite = !matches!(database, Database::Postgres(_));
        let exclusive = if is_sqlite { writes.clone() } else { pool(database, 1).await? };
        Ok(Self {
            reads,
            writes,
            exclusive,
            is_sqlite,
            checkpoints: Arc::default(),
            failures: Arc::default(),
        })
    }

    /// Opens one that a server of this release has made, and migrates nothing.
    pub async fn open_as_it_is(database: &Database) -> Result<Self> {
        let version = version(database).await?.ok_or(StoreError::Foreign)?;
        if version < MIGRATIONS.len() {
            return Err(StoreError::Older);
        }
        Self::open(database).await
    }

    /// Turns a failure of the database into the refusal that a player gets.
    pub(crate) fn checked<T>(
        &self,
        answer: std::result::Result<T, impl Borrow<StoreError>>,
    ) -> std::result::Result<T, Refusal> {
        if answer.is_ok() {
            self.failures.note_success();
        }
        answer.map_err(|error| self.failures.note(error.borrow()))
    }

    /// Makes a write that means nothing, to learn whether the database takes any.
    pub(crate) async fn try_a_write(&self) -> Result<()> {
        sqlx::query("UPDATE probes SET made = made + 1").execute(&self.writes).await?;
        Ok(())
    }

    pub(crate) fn is_postgres(&self) -> bool {
        !self.is_sqlite
    }

    /// Waits for the queries that are under way, and closes every connection.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
        self.exclusive.close().await;
    }

    /// Moves SQLite's log into its file. Left to the writer, that would hold up every save meanwhile.
    pub(crate) async fn checkpoint(&self) -> Result<()> {
        if self.is_sqlite {
            let _only_one = self.checkpoints.lock().await;
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.reads).await?;
        }
        Ok(())
    }

    /// Begins a transaction that has ratings and leaderboards to itself.
    async fn begin_exclusive(&self) -> Result<Transaction<'static, Any>> {
        let mut transaction = self.exclusive.begin().await?;
        sqlx::query("UPDATE turns SET taken = taken + 1").execute(&mut *transaction).await?;
        Ok(transaction)
    }

    /// Copies a SQLite file as it stood at one instant, without holding up a server that is using it.
    pub async fn back_up(from: &Path, to: &Path) -> Result<()> {
        let from = Database::File(from.into());
        version(&from).await?.ok_or(StoreError::Foreign)?;
        let mut connection = connect(&from.url("ro")).await?;
        sqlx::query("VACUUM INTO $1")
            .bind(to.to_string_lossy().into_owned())
            .execute(&mut connection)
            .await?;
        Ok(connection.close().await?)
    }

    /// Does as [`Store::back_up`] does. The copy takes its name only once it is whole and on the disk, and never
    /// replaces another file.
    pub(crate) async fn back_up_whole(from: &Path, to: &Path) -> io::Result<()> {
        let partial =
            tempfile::NamedTempFile::with_prefix_in(Self::PARTIAL_BACKUP, to.parent().unwrap_or(to))
                .map_err(|error| error.kind())?;
        Self::back_up(from, partial.path()).await.map_err(io::Error::other)?;
        let partial = spawn_blocking(move || partial.as_file().sync_all().map(|()| partial)).await??;
        Ok(partial.persist_noclobber(to).map(drop)?)
    }
}
