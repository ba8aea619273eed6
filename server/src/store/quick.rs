//! Which lobby quick match is filling, and whom it has seated.

use puzzle::Size;
use race::{Millis, PlayerId, RaceId};

use super::{
    Result, Store,
    sql::{hex, parsed, side},
};

impl Store {
    /// Gives the lobby that is being filled at this size.
    pub async fn quick_table(&self, size: Size) -> Result<Option<RaceId>> {
        let query = sqlx::query_scalar("SELECT race FROM quick_tables WHERE size = $1");
        let race: Option<String> = query.bind(side(size)).fetch_optional(&self.reads).await?;
        race.as_deref().map(parsed).transpose()
    }

    /// Makes `new` the lobby to fill, unless somebody else has moved on from `old` already.
    pub async fn replace_quick_table(&self, size: Size, old: Option<RaceId>, new: RaceId) -> Result<()> {
        sqlx::query(
            "INSERT INTO quick_tables (size, race) VALUES ($1, $2)
             ON CONFLICT (size) DO UPDATE SET race = excluded.race WHERE quick_tables.race = $3",
        )
        .bind(side(size))
        .bind(new.to_string())
        .bind(old.map(|old| old.to_string()).unwrap_or_default())
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Gives the race at which quick match last seated the player.
    pub async fn last_seated(&self, player: PlayerId) -> Result<Option<RaceId>> {
        let query = sqlx::query_scalar("SELECT race FROM seekers WHERE player = $1");
        let race: Option<String> = query.bind(hex(player)).fetch_optional(&self.reads).await?;
        race.as_deref().map(parsed).transpose()
    }

    /// Notes where the player is to be seated. Gives false if another request has moved on from `old` already.
    pub async fn note_seated(
        &self,
        player: PlayerId,
        old: Option<RaceId>,
        new: RaceId,
        now: Millis,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO seekers (player, race, seated_at) VALUES ($1, $2, $3)
             ON CONFLICT (player) DO UPDATE SET race = excluded.race, seated_at = excluded.seated_at
             WHERE seekers.race = $4",
        );
        let old = old.map(|old| old.to_string()).unwrap_or_default();
        let noted =
            query.bind(hex(player)).bind(new.to_string()).bind(now).bind(old).execute(&self.writes).await?;
        Ok(noted.rows_affected() == 1)
    }

    /// Drops the notes that were made before this instant.
    pub async fn expire_seekers(&self, before: Millis) -> Result<()> {
        let query = sqlx::query("DELETE FROM seekers WHERE seated_at < $1");
        Ok(query.bind(before).execute(&self.writes).await.map(drop)?)
    }
}
