//! Sweeping what was stored by callers who had no cookie, and who never came back with the one they were given.

use race::{GhostId, Millis, PlayerId};

use super::{
    Result, Store,
    sql::{Rows, hex},
};

/// This finds the players among some who show any sign that a person is behind them, or that others rely on them.
const WANTED: &str = "SELECT player FROM newcomers AS them WHERE player IN {} AND (
    EXISTS (SELECT 1 FROM entries WHERE player = them.player)
    OR EXISTS (SELECT 1 FROM devices WHERE player = them.player)
    OR EXISTS (SELECT 1 FROM hosts WHERE player = them.player)
    OR EXISTS (SELECT 1 FROM players WHERE id = them.player AND name_hidden + barred > 0)
    OR EXISTS (SELECT 1 FROM ghosts JOIN tries ON tries.ghost = ghosts.id WHERE ghosts.player = them.player)
    OR EXISTS (SELECT 1 FROM seats WHERE player = them.player AND (time_ms IS NOT NULL OR race NOT IN (
        SELECT race FROM attempts WHERE player = them.player
        UNION ALL SELECT race FROM tries WHERE player = them.player))))";

/// The players that these delete have raced only alone, so their results hold nobody else.
const DELETIONS: [&str; 9] = [
    "DELETE FROM results WHERE id IN (SELECT race FROM seats WHERE player IN {})",
    "DELETE FROM seats WHERE player IN {}",
    "DELETE FROM attempts WHERE player IN {}",
    "DELETE FROM tries WHERE player IN {}",
    "DELETE FROM ghosts WHERE player IN {}",
    "DELETE FROM recovery_keys WHERE player IN {}",
    "DELETE FROM journals WHERE player IN {}",
    "DELETE FROM journal_entries WHERE player IN {}",
    "DELETE FROM players WHERE id IN {}",
];

impl Store {
    /// Notes that a player's very first request has stored something.
    pub(crate) async fn note_newcomer(&self, player: PlayerId, now: Millis) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO newcomers (player, came_at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(hex(player)).bind(now).execute(&self.writes).await?;
        Ok(())
    }

    /// Notes that a player has come back, so that nothing of theirs is swept.
    pub(crate) async fn note_return(&self, player: PlayerId) -> Result<()> {
        // Few players are newcomers, and the others should not wait for the writer.
        let query = sqlx::query("SELECT came_at FROM newcomers WHERE player = $1");
        if query.bind(hex(player)).fetch_optional(&self.reads).await?.is_some() {
            let query = sqlx::query("DELETE FROM newcomers WHERE player = $1");
            query.bind(hex(player)).execute(&self.writes).await?;
        }
        Ok(())
    }

    /// Deletes the newcomers who came before this instant, unless they are wanted. It goes in small steps, so that
    /// live races can save in between.
    pub(crate) async fn expire_newcomers(&self, before: Millis) -> Result<()> {
        loop {
            let query = sqlx::query_scalar("SELECT player FROM newcomers WHERE came_at < $1 LIMIT 200");
            let old: Vec<String> = query.bind(before).fetch_all(&self.reads).await?;
            if old.is_empty() {
                return Ok(());
            }
            let mut transaction = self.begin_exclusive().await?;
            let wanted: Vec<(String,)> = Rows::list(old.clone()).fetch(WANTED, &mut transaction).await?;
            // This lists only those who are still newcomers, since one may have just come back.
            let statement = "DELETE FROM newcomers WHERE player IN {} RETURNING player";
            let mut gone: Vec<(String,)> = Rows::list(old).fetch(statement, &mut transaction).await?;
            gone.retain(|player| !wanted.contains(player));
            for statement in DELETIONS {
                let players = gone.iter().map(|(player,)| player.clone());
                Rows::list(players).run(statement, &mut transaction).await?;
            }
            transaction.commit().await?;
        }
    }

    /// Says how much room a ghost takes. The result of each race against it takes as much again. A best
    /// time counts as one seat's share of its race.
    pub(crate) async fn ghost_bytes(&self, ghost: GhostId) -> Result<u64> {
        let query = sqlx::query_scalar(
            "SELECT CAST(LENGTH(state) AS BIGINT) FROM ghosts WHERE id = $1
             UNION ALL SELECT LENGTH(state) / seats.seats FROM seats JOIN results ON id = race WHERE solve = $1",
        );
        let bytes: Option<i64> = query.bind(ghost.to_string()).fetch_optional(&self.reads).await?;
        Ok(bytes.unwrap_or(0) as u64)
    }
}
