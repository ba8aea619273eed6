//! The solves that players have sent, and who has tried them.

use api::{GhostSummary, Try};
use puzzle::Board;
use race::{Ghost, GhostId, Millis, Name, PlayerId, RaceId};
use serde_json::{Value, json};

use super::{
    Result, Store,
    sql::{self, decode, encode, hex, parsed},
};

/// How many ghosts a profile lists, and how many tries a ghost's page does.
const LISTED: i64 = 50;

impl Store {
    /// Stores a ghost that `player` has sent, unless it is stored already.
    pub async fn save_ghost(&self, id: GhostId, player: PlayerId, ghost: &Ghost, now: Millis) -> Result<()> {
        sqlx::query(
            "INSERT INTO ghosts (id, player, name, board, size, time_ms, made_at, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        )
        .bind(id.to_string())
        .bind(hex(player))
        .bind(ghost.name.to_string())
        .bind(ghost.deal.board.to_string())
        .bind(sql::side(ghost.deal.board.size()))
        .bind(i64::from(ghost.log.last_time()))
        .bind(now)
        .bind(encode(ghost))
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Stores a ghost again, after its name has changed.
    pub async fn update_ghost(&self, id: GhostId, ghost: &Ghost) -> Result<()> {
        let query = sqlx::query("UPDATE ghosts SET name = $2, state = $3 WHERE id = $1");
        let query = query.bind(id.to_string()).bind(ghost.name.to_string()).bind(encode(ghost));
        query.execute(&self.writes).await?;
        Ok(())
    }

    /// Gives a ghost and the player who sent it.
    pub async fn ghost(&self, id: GhostId) -> Result<Option<(Ghost, PlayerId)>> {
        let query = sqlx::query_as("SELECT state, player FROM ghosts WHERE id = $1");
        let row: Option<(String, String)> = query.bind(id.to_string()).fetch_optional(&self.reads).await?;
        row.map(|(state, player)| Ok((decode(&state)?, sql::player(&player)?))).transpose()
    }

    pub(super) async fn ghost_name(&self, id: GhostId) -> Result<Name> {
        let query = sqlx::query_scalar("SELECT name FROM ghosts WHERE id = $1");
        let name: Option<String> = query.bind(id.to_string()).fetch_optional(&self.reads).await?;
        match name {
            Some(name) => parsed(&name),
            None => Ok(self.best_name(id).await?.unwrap_or_else(Name::former)),
        }
    }

    /// Says whether the player has raced this board, or has sent a solve on it.
    pub async fn knows_board(&self, player: PlayerId, board: Board) -> Result<bool> {
        let query = sqlx::query(
            "SELECT player FROM ghosts WHERE player = $1 AND board = $2
             UNION ALL SELECT player FROM seats WHERE player = $1 AND board = $2
             UNION ALL SELECT player FROM tries WHERE player = $1 AND board = $2 LIMIT 1",
        );
        Ok(query.bind(hex(player)).bind(board.to_string()).fetch_optional(&self.reads).await?.is_some())
    }

    /// Notes that `race` is the player's try against a ghost.
    pub async fn save_try(
        &self,
        race: RaceId,
        ghost: GhostId,
        player: PlayerId,
        is_repeat: bool,
        now: Millis,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO tries (race, ghost, player, board, is_repeat, made_at)
             SELECT $1, id, $3, board, $4, $5 FROM ghosts WHERE id = $2
             UNION ALL SELECT $1, solve, $3, board, $4, $5 FROM seats WHERE solve = $2",
        )
        .bind(race.to_string())
        .bind(ghost.to_string())
        .bind(hex(player))
        .bind(i64::from(is_repeat))
        .bind(now)
        .execute(&self.writes)
        .await?;
        Ok(())
    }

    /// Finds the race that the player last began against a ghost.
    pub async fn latest_try(&self, player: PlayerId, ghost: GhostId) -> Result<Option<RaceId>> {
        let query = sqlx::query_scalar(
            "SELECT race FROM tries WHERE player = $1 AND ghost = $2 ORDER BY made_at DESC LIMIT 1",
        );
        let race: Option<String> =
            query.bind(hex(player)).bind(ghost.to_string()).fetch_optional(&self.reads).await?;
        race.as_deref().map(parsed).transpose()
    }

    /// Gives the latest tries of others against a ghost, newest first, and how many there are in all.
    pub async fn tries(&self, ghost: GhostId, sender: PlayerId) -> Result<(Vec<Try>, u32)> {
        type Row = (String, String, Option<i64>, Option<i64>, i64, i64);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT tries.race, name, time_ms, place, is_repeat, COUNT(*) OVER ()
             FROM tries JOIN seats ON seats.race = tries.race
             WHERE ghost = $1 AND tries.player <> $2 ORDER BY made_at DESC LIMIT $3",
        )
        .bind(ghost.to_string())
        .bind(hex(sender))
        .bind(LISTED)
        .fetch_all(&self.reads)
        .await?;
        let count = rows.first().map_or(0, |row| row.5 as u32);
        let listed = |(race, name, time_ms, place, is_repeat, _): Row| {
            let [time_ms, place] = [time_ms, place].map(|figure| figure.map(|figure| figure as u32));
            Ok(Try { race: parsed(&race)?, name, time_ms, place, is_repeat: is_repeat == 1 })
        };
        Ok((rows.into_iter().map(listed).collect::<Result<_>>()?, count))
    }

    /// Lists the latest races against any of the player's ghosts or best times.
    pub async fn races_against(&self, player: PlayerId) -> Result<Vec<RaceId>> {
        let query = sqlx::query_scalar(
            "SELECT race FROM tries WHERE ghost IN (
                 SELECT id FROM ghosts WHERE player = $1
                 UNION ALL SELECT solve FROM seats WHERE player = $1 AND solve IS NOT NULL)
             ORDER BY made_at DESC LIMIT 500",
        );
        let races: Vec<String> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        races.iter().map(|race| parsed(race)).collect()
    }

    pub(super) async fn ghosts_of(&self, player: PlayerId) -> Result<Vec<GhostSummary>> {
        let rows: Vec<(String, i64, i64, i64)> = sqlx::query_as(
            "SELECT id, size, time_ms,
                 (SELECT COUNT(*) FROM tries JOIN seats ON seats.race = tries.race
                  WHERE ghost = ghosts.id AND tries.player <> $1)
             FROM ghosts WHERE player = $1 ORDER BY made_at DESC LIMIT $2",
        )
        .bind(hex(player))
        .bind(LISTED)
        .fetch_all(&self.reads)
        .await?;
        let listed = |(id, side, time_ms, tries): (String, i64, i64, i64)| {
            Ok(GhostSummary {
                id: parsed(&id)?,
                size: sql::size(side)?,
                time_ms: time_ms as u32,
                tries: tries as u32,
            })
        };
        rows.into_iter().map(listed).collect()
    }

    /// Exports every ghost of the player's, move by move.
    pub(super) async fn export_ghosts(&self, player: PlayerId) -> Result<Vec<Value>> {
        let query = sqlx::query_as("SELECT id, state FROM ghosts WHERE player = $1 ORDER BY made_at");
        let rows: Vec<(String, String)> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        rows.iter().map(|(id, state)| Ok(json!({ "id": id, "run": decode::<Value>(state)? }))).collect()
    }

    /// Drops the ghosts and tries that were made before this instant.
    pub async fn expire_ghosts(&self, before: Millis) -> Result<()> {
        for statement in ["DELETE FROM ghosts WHERE made_at < $1", "DELETE FROM tries WHERE made_at < $1"] {
            sqlx::query(statement).bind(before).execute(&self.writes).await?;
        }
        Ok(())
    }
}
