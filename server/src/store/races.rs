//! Saving, finding and expiring races.

use race::{Code, Millis, Occasion, PlayerId, Race, RaceId};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError,
    sql::{self, Rows, decode_race, encode, parsed},
};

fn ids(texts: Vec<String>) -> Result<Vec<RaceId>> {
    texts.iter().map(|id| parsed(id)).collect()
}

/// Stores a new race, unless somebody has already stored one of that id.
pub(super) async fn insert(on: &mut AnyConnection, race: &Race, now: Millis) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO races (id, code, made_at, saved_at, revision, state)
         SELECT $1, $2, $3, $3, 0, $4 WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = $1)
         ON CONFLICT (id) DO NOTHING",
    );
    let query = query.bind(race.id().to_string()).bind(race.code().to_string());
    Ok(query.bind(now).bind(encode(race)).execute(on).await.map(drop)?)
}

/// Stores a race that has not ended. With an epoch, it fails if the race has left that.
pub(super) async fn write(
    on: &mut AnyConnection,
    race: &Race,
    epoch: Option<i64>,
    now: Millis,
) -> Result<()> {
    let query = match epoch {
        None => sqlx::query(
            "INSERT INTO races (id, code, made_at, saved_at, ends_by, revision, state)
             SELECT $1, $2, $3, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = $1)
             ON CONFLICT (id) DO UPDATE SET saved_at = excluded.saved_at, ends_by = excluded.ends_by,
                 revision = excluded.revision, state = excluded.state
             WHERE races.revision <= excluded.revision",
        )
        .bind(race.id().to_string())
        .bind(race.code().to_string()),
        Some(epoch) => sqlx::query(
            "UPDATE races SET saved_at = $3, ends_by = $4, revision = $5, state = $6
             WHERE id = $1 AND revision <= $5
                 AND EXISTS (SELECT 1 FROM owners WHERE race = $1 AND epoch = $2 FOR SHARE)",
        )
        .bind(race.id().to_string())
        .bind(epoch),
    };
    let query = query.bind(now).bind(race.ends_by()).bind(race.revision() as i64).bind(encode(race));
    if query.execute(on).await?.rows_affected() != 1 && epoch.is_some() {
        return Err(StoreError::TakenOver);
    }
    Ok(())
}

impl Store {
    /// Gives a race as it was last stored, with its people in it.
    pub async fn load(&self, id: RaceId) -> Result<Option<Race>> {
        let state: Option<String> = sqlx::query_scalar(
            "SELECT state FROM results WHERE id = $1 UNION ALL SELECT state FROM races WHERE id = $1",
        )
        .bind(id.to_string())
        .fetch_optional(&self.reads)
        .await?;
        let Some(mut race) = state.as_deref().map(decode_race).transpose()? else { return Ok(None) };
        let seats: Vec<(i64, String, String)> = sqlx::query_as(
            "SELECT seat, player, name FROM seats WHERE race = $1
             UNION ALL SELECT seat, player, name FROM hosts WHERE race = $1",
        )
        .bind(id.to_string())
        .fetch_all(&self.reads)
        .await?;
        for (seat, player, name) in seats {
            race.restore(race::MemberId(seat as u32), sql::player(&player)?, parsed(&name)?);
        }
        if let Occasion::Ghost(challenge) = race.terms().occasion {
            race.name_ghost(self.ghost_name(challenge.ghost).await?);
        }
        Ok(Some(race))
    }

    /// This is the old name of [`Store::insert_race`].
    #[deprecated = "use `insert_race`"]
    pub async fn found(&self, race: &Race, now: Millis) -> Result<()> {
        self.insert_race(race, now).await
    }

    /// Stores a new race, unless somebody has already stored one of that id.
    pub async fn insert_race(&self, race: &Race, now: Millis) -> Result<()> {
        insert(&mut *self.writes.acquire().await?, race, now).await
    }

    /// Finds the latest race of the table with this code, unless it last changed or started before `since`.
    pub async fn latest_at(&self, code: Code, since: Millis) -> Result<Option<RaceId>> {
        let latest: Option<(String, i64)> = sqlx::query_as(
            "SELECT id, made_at AS began FROM races WHERE code = $1 AND saved_at >= $2
             UNION ALL SELECT id, go_at FROM results WHERE code = $1 AND go_at >= $2
             ORDER BY began DESC LIMIT 1",
        )
        .bind(code.to_string())
        .bind(since)
        .fetch_optional(&self.reads)
        .await?;
        latest.map(|(id, _)| parsed(&id)).transpose()
    }

    /// Lists races that should have ended before this instant, and have not.
    pub async fn overdue(&self, before: Millis) -> Result<Vec<RaceId>> {
        let query = sqlx::query_scalar("SELECT id FROM races WHERE ends_by < $1 ORDER BY ends_by LIMIT 1000");
        ids(query.bind(before).fetch_all(&self.reads).await?)
    }

    /// Lists the races with this player in them that have not ended.
    pub async fn open_races_of(&self, player: PlayerId) -> Result<Vec<RaceId>> {
        let pattern = format!("%{}%", encode(&player));
        ids(sqlx::query_scalar("SELECT id FROM races WHERE state LIKE $1")
            .bind(pattern)
            .fetch_all(&self.reads)
            .await?)
    }

    pub(super) async fn results_of(&self, player: PlayerId) -> Result<Vec<RaceId>> {
        let query = sqlx::query_scalar("SELECT race FROM seats WHERE player = $1 ORDER BY go_at");
        ids(query.bind(sql::hex(player)).fetch_all(&self.reads).await?)
    }

    /// Notes that the server is running.
    pub async fn pulse(&self, now: Millis) -> Result<()> {
        Ok(sqlx::query("UPDATE pulse SET alive_at = $1").bind(now).execute(&self.writes).await.map(drop)?)
    }

    /// Says when a server was last known to be running.
    pub async fn last_pulse(&self) -> Result<Millis> {
        Ok(sqlx::query_scalar("SELECT alive_at FROM pulse").fetch_one(&self.reads).await?)
    }

    /// Drops the lobbies that have not changed since this instant, but for those that a lasting table is at.
    pub async fn expire_lobbies(&self, before: Millis) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM races WHERE ends_by IS NULL AND made_at < $1 AND saved_at < $1
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.race = races.id AND lasts = 1)",
        );
        Ok(query.bind(before).execute(&self.writes).await.map(drop)?)
    }

    /// Drops the results of races that started before this instant. Ratings and best times stay.
    /// It goes in small steps, so that live races can save in between.
    pub async fn expire_results(&self, before: Millis) -> Result<()> {
        loop {
            let query =
                sqlx::query_scalar("SELECT id FROM results WHERE go_at < $1 ORDER BY go_at LIMIT 200");
            let old: Vec<String> = query.bind(before).fetch_all(&self.reads).await?;
            if old.is_empty() {
                return Ok(());
            }
            let mut transaction = self.begin_exclusive().await?;
            Rows::list(old.clone()).run("DELETE FROM seats WHERE race IN {}", &mut transaction).await?;
            Rows::list(old.clone()).run("DELETE FROM hosts WHERE race IN {}", &mut transaction).await?;
            Rows::list(old).run("DELETE FROM results WHERE id IN {}", &mut transaction).await?;
            transaction.commit().await?;
        }
    }
}
