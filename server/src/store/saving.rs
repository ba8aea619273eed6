//! Saving a race and its table together, so that no point is counted twice or not at all.

use race::{Millis, Phase, Race, RatingChange, table::Table};

use super::{Result, Store, owners, races, results, tables};

/// What one save stores.
pub(crate) struct Save<'a> {
    /// A result that is stored already is left as it is.
    pub race: &'a Race,
    /// This is there if it has changed.
    pub table: Option<&'a Table>,
    /// In a cluster, a save counts only while the race is still in this epoch.
    pub epoch: Option<i64>,
}

impl Store {
    /// Stores a race. For one that has ended, this writes its result and gives the changes of rating.
    pub async fn save(&self, race: &Race, now: Millis) -> Result<Option<Vec<RatingChange>>> {
        self.save_together(Save { race, table: None, epoch: None }, now).await
    }

    /// Does as [`Store::save`] does, with the table in the same transaction.
    pub(crate) async fn save_together(
        &self,
        save: Save<'_>,
        now: Millis,
    ) -> Result<Option<Vec<RatingChange>>> {
        let Save { race, table, epoch } = save;
        let has_ended = race.phase() == Phase::Ended;
        if !has_ended && table.is_none() {
            races::write(&mut *self.writes.acquire().await?, race, epoch, now).await?;
            return Ok(None);
        }
        let mut transaction =
            if has_ended { self.begin_exclusive().await? } else { self.writes.begin().await? };
        if let Some(epoch) = epoch {
            owners::hold(&mut transaction, race.id(), epoch).await?;
        }
        let ratings = if has_ended {
            Some(results::write(&mut transaction, race, now).await?)
        } else {
            races::write(&mut transaction, race, epoch, now).await?;
            None
        };
        if let Some(table) = table {
            tables::write(&mut transaction, table).await?;
        }
        transaction.commit().await?;
        Ok(ratings)
    }
}
