//! Which node of a cluster owns which race. These statements are for PostgreSQL alone.
//!
//! They rely on Read Committed: a statement that meets a row which is being changed waits, and then
//! tests its condition on the new row. So of two takeovers one fails, and a write that holds its epoch
//! `FOR SHARE` is either stored before a takeover or not at all.

use std::collections::HashSet;

use race::{Millis, RaceId};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError,
    sql::{Rows, parsed},
};

/// The node that owns a race, and the epoch in which it took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub node: i64,
    pub epoch: i64,
}

pub struct Ownership {
    /// This is `None` if no node has taken the race lately.
    pub holder: Option<Holder>,
    /// This is that node's last pulse, or else the last of any server.
    pub alive_at: Millis,
    /// This is when the race was last known to be run. A node that has saved nothing since it took a running race over
    /// never began to run it, so its pulse does not count.
    pub last_run_at: Millis,
}

/// A row has the node, the epoch, its pulse, and when the race was saved if that was before the epoch.
type Row = (Option<i64>, Option<i64>, Millis, Option<Millis>);

/// Keeps the race in this epoch until the transaction ends, or fails if it has left it.
pub(super) async fn hold(transaction: &mut AnyConnection, race: RaceId, epoch: i64) -> Result<()> {
    if hold_all(transaction, vec![(race, epoch)]).await?.is_empty() {
        return Err(StoreError::TakenOver);
    }
    Ok(())
}

/// Does the same for many races, and gives those that are still in their epochs.
pub(super) async fn hold_all(
    transaction: &mut AnyConnection,
    tenures: Vec<(RaceId, i64)>,
) -> Result<HashSet<(RaceId, i64)>> {
    let mut rows = Rows::default();
    for (race, epoch) in tenures {
        rows.row().bind(race.to_string()).bind(epoch);
    }
    let statement = "SELECT race, epoch FROM owners WHERE (race, epoch) IN (VALUES {}) FOR SHARE";
    let held: Vec<(String, i64)> = rows.fetch(statement, transaction).await?;
    held.iter().map(|(race, epoch)| Ok((parsed(race)?, *epoch))).collect()
}

impl Store {
    pub(crate) async fn clock(&self) -> Result<Millis> {
        let query = sqlx::query_scalar("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)");
        Ok(query.fetch_one(&self.reads).await?)
    }

    pub(crate) async fn node_pulse(&self, node: i64, now: Millis) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET alive_at = $2");
        Ok(query.bind(node).bind(now).execute(&self.writes).await.map(drop)?)
    }

    /// Says who owns a race. Gives `None` if there is no such race.
    pub(crate) async fn ownership(&self, race: RaceId) -> Result<Option<Ownership>> {
        let query = sqlx::query_as(
            "SELECT node, epoch, COALESCE(nodes.alive_at, pulse.alive_at),
                 (SELECT saved_at FROM races WHERE id = $1 AND saved_at < epoch)
             FROM pulse LEFT JOIN owners ON race = $1 LEFT JOIN nodes ON nodes.id = node
             WHERE EXISTS (SELECT 1 FROM races WHERE id = $1) OR EXISTS (SELECT 1 FROM results WHERE id = $1)",
        );
        let row: Option<Row> = query.bind(race.to_string()).fetch_optional(&self.reads).await?;
        let holder = |(node, epoch)| Holder { node, epoch };
        Ok(row.map(|(node, epoch, alive_at, saved_before)| Ownership {
            holder: node.zip(epoch).map(holder),
            alive_at,
            last_run_at: saved_before.unwrap_or(alive_at),
        }))
    }

    /// Gives the epoch that each of these races is in now.
    pub(crate) async fn epochs(&self, races: Vec<RaceId>) -> Result<Vec<(RaceId, i64)>> {
        let races = Rows::list(races.iter().map(RaceId::to_string));
        let statement = "SELECT race, epoch FROM owners WHERE race IN {}";
        let rows: Vec<(String, i64)> = races.fetch(statement, &mut *self.reads.acquire().await?).await?;
        rows.iter().map(|(race, epoch)| Ok((parsed(race)?, *epoch))).collect()
    }

    /// Makes `new` the race's holder. Gives false if another node has moved on from `old` already.
    pub(crate) async fn take_over(&self, race: RaceId, old: Option<Holder>, new: Holder) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO owners VALUES ($1, $2, $3)
             ON CONFLICT (race) DO UPDATE SET node = $2, epoch = $3 WHERE owners.epoch = $4",
        );
        let query =
            query.bind(race.to_string()).bind(new.node).bind(new.epoch).bind(old.map_or(0, |old| old.epoch));
        Ok(query.execute(&self.writes).await?.rows_affected() == 1)
    }

    /// Drops dead nodes, and the holders of races that have ended or expired, which no owner writes again.
    pub(crate) async fn expire_owners(&self, before: Millis) -> Result<()> {
        for statement in [
            "DELETE FROM owners WHERE epoch < $1 AND NOT EXISTS (SELECT 1 FROM races WHERE id = race)",
            "DELETE FROM nodes WHERE alive_at < $1",
        ] {
            sqlx::query(statement).bind(before).execute(&self.writes).await?;
        }
        Ok(())
    }
}
