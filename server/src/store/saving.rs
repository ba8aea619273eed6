//! Saving a race and its table together, so that no point is counted twice or not at all.

use race::{Millis, Phase, Race, RatingChange, table::Table};

use super::{Result, Store, StoreError, owners, races, results, tables};

/// What one save stores.
#[non_exhaustive]
pub struct Save {
    /// A result that is stored already is left as it is.
    pub race: Race,
    /// The race's table, if that has changed.
    pub table: Option<Table>,
    /// In a cluster, a save counts only while the race is still in this epoch.
    pub(crate) epoch: Option<i64>,
}

impl Save {
    /// A race with its table, for a server that has its database to itself.
    pub fn new(race: Race, table: Option<Table>) -> Self {
        Self { race, table, epoch: None }
    }
}

impl Store {
    /// Stores a race. For one that has ended, this writes its result and gives the changes of rating.
    pub async fn save(&self, race: &Race, now: Millis) -> Result<Option<Vec<RatingChange>>> {
        let save = Save::new(race.clone(), None);
        if race.phase() != Phase::Ended {
            return self.save_open(&save, now).await.map(|()| None);
        }
        self.save_results(&[&save], now).await?.pop().transpose()
    }

    /// Stores a race that has not ended.
    pub(crate) async fn save_open(&self, Save { race, table, epoch }: &Save, now: Millis) -> Result<()> {
        let Some(table) = table else {
            return races::write(&mut *self.writes.acquire().await?, race, *epoch, now).await;
        };
        let mut transaction = self.writes.begin().await?;
        races::write(&mut transaction, race, *epoch, now).await?;
        tables::write(&mut transaction, &[table]).await?;
        Ok(transaction.commit().await?)
    }

    /// Stores races that have ended, in this order and in one transaction. For each it gives the changes of rating, or
    /// else that another node has taken it over.
    pub(super) async fn save_results(
        &self,
        saves: &[&Save],
        now: Millis,
    ) -> Result<Vec<Result<Vec<RatingChange>>>> {
        // SQLite has one writer anyway, and must take its lock before it reads.
        let is_exclusive = self.is_sqlite || saves.iter().any(|save| results::is_ranked(&save.race));
        let mut transaction =
            if is_exclusive { self.begin_exclusive().await? } else { self.writes.begin().await? };
        let tenures = saves.iter().filter_map(|save| Some((save.race.id(), save.epoch?))).collect();
        let held = owners::hold_all(&mut transaction, tenures).await?;
        let is_held = |save: &Save| save.epoch.is_none_or(|epoch| held.contains(&(save.race.id(), epoch)));
        let own = || saves.iter().filter(|save| is_held(save));

        let races: Vec<&Race> = own().map(|save| &save.race).collect();
        let tables: Vec<&Table> = own().filter_map(|save| save.table.as_ref()).collect();
        let ratings = results::write(&mut transaction, &races, now).await?;
        tables::write(&mut transaction, &tables).await?;
        transaction.commit().await?;
        let answer = |save: &&Save| ratings.get(&save.race.id()).filter(|_| is_held(save)).cloned();
        Ok(saves.iter().map(|save| answer(save).ok_or(StoreError::TakenOver)).collect())
    }
}
