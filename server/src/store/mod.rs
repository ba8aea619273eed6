//! The database: one set of queries for SQLite and PostgreSQL. No SQL is written anywhere else.

mod backup;
mod bests;
mod daily;
mod database;
mod error;
mod failures;
mod files;
mod ghosts;
mod history;
mod journals;
mod leaderboards;
mod moderation;
mod newcomers;
mod opening;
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

use std::{borrow::Borrow, sync::Arc};

use race::Refusal;
use sqlx::{Any, AnyPool, Transaction};
use tokio::sync::Mutex;

use self::failures::Failures;
pub use self::{
    database::Database,
    error::StoreError,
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

type Result<T> = std::result::Result<T, StoreError>;

/// An open database. Its clones share their connections.
#[derive(Clone)]
pub struct Store {
    reads: AnyPool,
    /// SQLite has one writer at a time, and a queue here is fairer than its retries.
    writes: AnyPool,
    /// Exclusive transactions share one connection, so a frozen node has at most one that holds or awaits the lock.
    exclusive: AnyPool,
    is_sqlite: bool,
    /// SQLite runs one checkpoint at a time, and turns a second away.
    checkpoints: Arc<Mutex<()>>,
    failures: Arc<Failures>,
}

impl Store {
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
}
