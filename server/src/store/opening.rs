//! Connecting to the database, and bringing its schema up to date.

use std::{sync::Arc, time::Duration};

use sqlx::{
    AnyConnection, AnyPool, Connection, Executor, SqlStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Database, Result, Store, StoreError, files};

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

pub(super) async fn connect(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let connecting = tokio::time::timeout(PATIENCE, AnyConnection::connect(url));
    let connected = connecting.await.map_err(|_| StoreError::NoAnswer)?;
    Ok(connected?)
}

/// Reads the schema's version, and writes nothing. A database that has never been migrated has none.
pub(super) async fn version(database: &Database) -> Result<Option<usize>> {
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

    /// Opens a database that a server of this release has made, and migrates nothing.
    pub async fn open_as_it_is(database: &Database) -> Result<Self> {
        let version = version(database).await?.ok_or(StoreError::Foreign)?;
        if version < MIGRATIONS.len() {
            return Err(StoreError::Older);
        }
        Self::open(database).await
    }
}
