//! Saving the moves of many running races at once.

use race::{Millis, Race};

use super::{
    Result, Store,
    sql::{Rows, encode},
};

/// Each length of statement is prepared once and then kept, so there must be few lengths.
const RACES_A_STATEMENT: usize = 25;

/// The columns are the id, the time, the revision and the state. A copy never replaces a later one, and it never
/// brings back a race that has ended. `ends_by` is left alone, which spares its index.
const SAVE: &str =
    "UPDATE races SET saved_at = batch.column2, revision = batch.column3, state = batch.column4
    FROM (VALUES {}) AS batch WHERE races.id = batch.column1 AND races.revision < batch.column3";
/// A row that is locked is getting a later save already. To wait for it could deadlock with a batch of results.
const SAVE_ON_POSTGRES: &str =
    "UPDATE races SET saved_at = batch.column2, revision = batch.column3, state = batch.column4
    FROM (VALUES {}) AS batch WHERE races.id = batch.column1 AND races.revision < batch.column3
        AND EXISTS (SELECT 1 FROM races AS free WHERE free.id = batch.column1 FOR UPDATE SKIP LOCKED)";
/// A fifth column is the epoch, which is held until the transaction ends.
const SAVE_IN_EPOCH: &str =
    "UPDATE races SET saved_at = batch.column2, revision = batch.column3, state = batch.column4
    FROM (VALUES {}) AS batch WHERE races.id = batch.column1 AND races.revision < batch.column3
        AND EXISTS (SELECT 1 FROM races AS free WHERE free.id = batch.column1 FOR UPDATE SKIP LOCKED)
        AND EXISTS (SELECT 1 FROM owners WHERE race = batch.column1 AND epoch = batch.column5 FOR SHARE)";

/// A copy of a race that has been stored before, and has had moves since.
pub struct RunningRace {
    pub race: Race,
    /// In a cluster, the copy counts only while the race is still in this epoch.
    pub epoch: Option<i64>,
}

impl Store {
    /// Stores these races in one transaction. Either all have an epoch, or none has.
    pub(crate) async fn save_running(&self, races: &[RunningRace], now: Millis) -> Result<()> {
        let is_cluster = races.iter().any(|running| running.epoch.is_some());
        let alone = if self.is_sqlite { SAVE } else { SAVE_ON_POSTGRES };
        let statement = if is_cluster { SAVE_IN_EPOCH } else { alone };
        let mut transaction = self.writes.begin().await?;
        for part in races.chunks(RACES_A_STATEMENT) {
            let mut rows = Rows::default();
            for RunningRace { race, epoch } in part {
                rows.row()
                    .bind(race.id().to_string())
                    .bind(now)
                    .bind(race.revision() as i64)
                    .bind(encode(race));
                if let Some(epoch) = *epoch {
                    rows.bind(epoch);
                }
            }
            rows.run(statement, &mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
