//! A player's name, devices and deletion.

use race::{CarryCode, Millis, Name, PlayerId};
use sha2::{Digest, Sha256};

use super::{
    Result, Store, leaderboards,
    sql::{self, hex},
};

fn hash(code: CarryCode) -> String {
    format!("{:x}", Sha256::digest(format!("tilerace carry {code}")))
}

impl Store {
    /// Sets the name that public pages show, or with `None` goes back to a generated one.
    pub async fn publish_name(&self, player: PlayerId, name: Option<&Name>) -> Result<()> {
        // No limit holds back the taking back of a name, so it must add no row.
        if name.is_none() {
            let query = sqlx::query("UPDATE players SET public_name = NULL WHERE id = $1");
            query.bind(hex(player)).execute(&self.writes).await?;
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO players (id, tag, public_name) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET public_name = excluded.public_name",
        )
        .bind(hex(player))
        .bind(player.tag().to_string())
        .bind(name.map(Name::to_string))
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Stores a carry code, in place of any earlier one of the player's.
    pub async fn offer_carry(&self, player: PlayerId, code: CarryCode, expires_at: Millis) -> Result<()> {
        sqlx::query(
            "INSERT INTO carry_codes (player, hash, expires_at) VALUES ($1, $2, $3)
             ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at",
        )
        .bind(hex(player))
        .bind(hash(code))
        .bind(expires_at)
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Says whether this is the player's code, and has not run out.
    pub async fn is_own_code(&self, player: PlayerId, code: CarryCode, now: Millis) -> Result<bool> {
        let query =
            sqlx::query("SELECT player FROM carry_codes WHERE player = $1 AND hash = $2 AND expires_at > $3");
        let query = query.bind(hex(player)).bind(hash(code)).bind(now);
        Ok(query.fetch_optional(&self.reads).await?.is_some())
    }

    /// Says whether any race has left something of the player's. Ratings and streaks outlast the races themselves.
    pub async fn has_raced(&self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query(
            "SELECT player FROM seats WHERE player = $1
             UNION ALL SELECT player FROM hosts WHERE player = $1
             UNION ALL SELECT player FROM table_people WHERE player = $1 AND listed = 1
             UNION ALL SELECT player FROM ratings WHERE player = $1
             UNION ALL SELECT player FROM entries WHERE player = $1
             UNION ALL SELECT player FROM attempts WHERE player = $1 LIMIT 1",
        );
        Ok(query.bind(hex(player)).fetch_optional(&self.reads).await?.is_some())
    }

    /// Uses the code up, and makes `device`, a hash of a new secret, stand for its player.
    pub async fn carry(&self, code: CarryCode, device: PlayerId, now: Millis) -> Result<Option<PlayerId>> {
        let mut transaction = self.begin_exclusive().await?;
        let player: Option<String> = sqlx::query_scalar(
            "DELETE FROM carry_codes WHERE hash = $1 AND expires_at > $2 RETURNING player",
        )
        .bind(hash(code))
        .bind(now)
        .fetch_all(&mut *transaction)
        .await?
        .pop();
        let Some(player) = player else { return Ok(None) };
        let query = sqlx::query("INSERT INTO devices (hash, player) VALUES ($1, $2)");
        query.bind(hex(device)).bind(&player).execute(&mut *transaction).await?;
        transaction.commit().await?;
        sql::player(&player).map(Some)
    }

    /// Finds who was carried to a device.
    pub async fn player_on(&self, device: PlayerId) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT player FROM devices WHERE hash = $1").bind(hex(device));
        let player: Option<String> = query.fetch_optional(&self.reads).await?;
        player.as_deref().map(sql::player).transpose()
    }

    /// Drops the carry codes that have run out.
    pub async fn expire_carry_codes(&self, now: Millis) -> Result<()> {
        let query = sqlx::query("DELETE FROM carry_codes WHERE expires_at <= $1");
        Ok(query.bind(now).execute(&self.writes).await.map(drop)?)
    }

    /// Deletes all that is stored on a player, except in tables, and in races that have not ended.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let id = hex(player);
        let mut transaction = self.begin_exclusive().await?;
        leaderboards::set_listed(&mut transaction, &id, false).await?;
        for statement in [
            "DELETE FROM entries WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM seats WHERE player = $1",
            "DELETE FROM hosts WHERE player = $1",
            "DELETE FROM attempts WHERE player = $1",
            "DELETE FROM ghosts WHERE player = $1",
            "DELETE FROM tries WHERE player = $1",
            "DELETE FROM seekers WHERE player = $1",
            "DELETE FROM devices WHERE player = $1",
            "DELETE FROM carry_codes WHERE player = $1",
            "DELETE FROM recovery_keys WHERE player = $1",
            "DELETE FROM journals WHERE player = $1",
            "DELETE FROM journal_entries WHERE player = $1",
            "DELETE FROM daily_finishes WHERE player = $1",
            "DELETE FROM newcomers WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            sqlx::query(statement).bind(&id).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        // The name would otherwise linger in the write-ahead log.
        if self.is_sqlite {
            let _only_one = self.checkpoints.lock().await;
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writes).await?;
        }
        Ok(())
    }
}
