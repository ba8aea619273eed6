//! The keys of players' recovery links.

use race::{PlayerId, RecoveryKey};
use sha2::{Digest, Sha256};

use super::{
    Result, Store,
    sql::{self, hex},
};

fn hash(key: RecoveryKey) -> String {
    format!("{:x}", Sha256::digest(format!("tilerace recovery {key}")))
}

impl Store {
    /// Stores a key in place of any earlier one of the player's, or with `None` only drops that.
    pub(crate) async fn set_recovery(&self, player: PlayerId, key: Option<RecoveryKey>) -> Result<()> {
        let query = match key {
            Some(key) => sqlx::query(
                "INSERT INTO recovery_keys (hash, player) VALUES ($1, $2)
                 ON CONFLICT (player) DO UPDATE SET hash = excluded.hash",
            )
            .bind(hash(key)),
            None => sqlx::query("DELETE FROM recovery_keys WHERE player = $1"),
        };
        query.bind(hex(player)).execute(&self.writes).await?;
        Ok(())
    }

    pub(crate) async fn has_recovery(&self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT hash FROM recovery_keys WHERE player = $1");
        Ok(query.bind(hex(player)).fetch_optional(&self.reads).await?.is_some())
    }

    /// Finds whose key it is. Unless that is the `asker`, it makes `device`, a hash of a new secret, stand for them.
    pub(crate) async fn recover(
        &self,
        key: RecoveryKey,
        asker: PlayerId,
        device: PlayerId,
    ) -> Result<Option<PlayerId>> {
        // A deletion of the player must not come between the two statements.
        let mut transaction = self.begin_exclusive().await?;
        let query = sqlx::query_scalar("SELECT player FROM recovery_keys WHERE hash = $1").bind(hash(key));
        let player: Option<String> = query.fetch_optional(&mut *transaction).await?;
        let Some(player) = player else { return Ok(None) };
        if player != hex(asker) {
            let query = sqlx::query("INSERT INTO devices (hash, player) VALUES ($1, $2)");
            query.bind(hex(device)).bind(&player).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        sql::player(&player).map(Some)
    }
}
