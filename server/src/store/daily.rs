//! The daily boards, and each player's first attempt at them.

use api::{By, CalendarDay, DailyAttempt, PastRace, Ranking, Ranks};
use puzzle::Size;
use race::{Day, Deal, Entrant, Millis, Occasion, PlayerId, Race, RaceId};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError,
    leaderboards::{Bands, Effort, Offer, daily_key},
    sql::{Rows, decode, encode, hex, parsed, side},
    streaks,
};

/// What some results add to the daily boards.
#[derive(Default)]
pub struct Dailies {
    finishes: Vec<(PlayerId, Millis)>,
    attempts: Rows,
}

impl Dailies {
    /// Notes the result of a first attempt, and any finish of a daily board. Any other race leaves nothing here. It
    /// gives what the day's ranking is offered.
    pub fn add(&mut self, race: &Race, entrants: &[Entrant]) -> Option<Offer> {
        let (Occasion::Daily { day, is_first }, &[Entrant { player: Some(player), ref standing, .. }]) =
            (race.terms().occasion, entrants)
        else {
            return None;
        };
        let time_ms = standing.finish.filter(|finish| !finish.unrated).map(|finish| finish.time_ms);
        self.finishes
            .extend(race.go().zip(time_ms).map(|(go, time_ms)| (player, go + Millis::from(time_ms))));
        if !is_first {
            return None;
        }
        let attempt = self.attempts.row().bind(hex(player)).bind(race.id().to_string());
        attempt.bind(standing.moves as i64).bind(time_ms.map(i64::from));
        // Everybody had the same board, so its figure is not kept with each entry.
        Some(Offer::time(
            player,
            daily_key(day, race.terms().settings.size),
            time_ms?,
            Effort::of(standing, None),
        ))
    }

    pub async fn write(self, transaction: &mut AnyConnection) -> Result<()> {
        streaks::note_finishes(transaction, self.finishes).await?;
        let statement = "UPDATE attempts SET moves = batch.column3, time_ms = batch.column4
            FROM (VALUES {}) AS batch WHERE attempts.player = batch.column1 AND attempts.race = batch.column2";
        self.attempts.run(statement, transaction).await
    }
}

impl Store {
    /// Gives a day's board, if it has been dealt.
    pub async fn daily_deal(&self, day: Day, size: Size) -> Result<Option<Deal>> {
        let query = sqlx::query_scalar("SELECT deal FROM dailies WHERE day = $1 AND size = $2");
        let deal: Option<String> = query.bind(day.0).bind(side(size)).fetch_optional(&self.reads).await?;
        deal.as_deref().map(decode).transpose()
    }

    /// Stores a day's board unless it has one, and gives the one that stands.
    pub async fn offer_daily(&self, day: Day, deal: &Deal) -> Result<Deal> {
        let query =
            sqlx::query("INSERT INTO dailies (day, size, deal) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        query.bind(day.0).bind(side(deal.board.size())).bind(encode(deal)).execute(&self.writes).await?;
        self.daily_deal(day, deal.board.size()).await?.ok_or(StoreError::Damaged)
    }

    /// Gives the player's first attempt at a day's board, if they have begun it.
    pub async fn attempt(&self, player: PlayerId, day: Day, size: Size) -> Result<Option<DailyAttempt>> {
        let query = sqlx::query_as(
            "SELECT race, moves, time_ms FROM attempts WHERE player = $1 AND day = $2 AND size = $3",
        );
        let row: Option<(String, Option<i64>, Option<i64>)> =
            query.bind(hex(player)).bind(day.0).bind(side(size)).fetch_optional(&self.reads).await?;
        let Some((race, moves, time_ms)) = row else { return Ok(None) };
        let [moves, time_ms] = [moves, time_ms].map(|figure| figure.map(|figure| figure as u32));
        Ok(Some(DailyAttempt { race: parsed(&race)?, moves, time_ms }))
    }

    /// Notes `race` as the player's first attempt unless they have one, and gives the one that stands.
    pub async fn offer_attempt(
        &self,
        player: PlayerId,
        day: Day,
        size: Size,
        race: RaceId,
    ) -> Result<DailyAttempt> {
        sqlx::query(
            "INSERT INTO attempts (player, day, size, race) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        )
        .bind(hex(player))
        .bind(day.0)
        .bind(side(size))
        .bind(race.to_string())
        .execute(&self.writes)
        .await?;
        self.attempt(player, day, size).await?.ok_or(StoreError::Damaged)
    }

    /// Exports every first attempt. Today's is among them, though its seat cannot be given before midnight.
    pub(super) async fn export_attempts(&self, player: PlayerId) -> Result<Vec<Value>> {
        let query = sqlx::query_as(
            "SELECT day, size, race, moves, time_ms FROM attempts WHERE player = $1 ORDER BY day, size",
        );
        type Row = (i64, i64, String, Option<i64>, Option<i64>);
        let rows = query.bind(hex(player)).fetch_all(&self.reads).await?;
        let attempt = |(day, size, race, moves, time_ms): Row| {
            json!({
                "day": day, "size": size, "race": race, "moves": moves, "time_ms": time_ms
            })
        };
        Ok(rows.into_iter().map(attempt).collect())
    }

    /// Gives the leaderboard of a day's first attempts.
    pub async fn daily_ranking(&self, day: Day, size: Size, player: PlayerId) -> Result<Ranking> {
        self.ranking_at(daily_key(day, size), By::Time, Some(player)).await
    }

    /// Gives the same with each attempt's moves. Those hint at Fewest, so it is for a day that is over.
    pub async fn daily_ranks(&self, day: Day, size: Size, player: PlayerId) -> Result<Ranks> {
        self.restore_daily_ranking(day, size).await?;
        let mut ranks = self.ranks_at(&daily_key(day, size), By::Time, player).await?;
        // The day and the figure are the board's, and so the same for every row.
        for row in ranks.top.iter_mut().chain(&mut ranks.own) {
            row.day = None;
            row.claim = None;
        }
        Ok(ranks)
    }

    /// Gives the rank of a first attempt in its day's ranking if it is there, and how many are.
    pub(super) async fn daily_place(
        &self,
        player: PlayerId,
        day: Day,
        attempt: &PastRace,
    ) -> Result<(Option<u32>, u32)> {
        self.restore_daily_ranking(day, attempt.size).await?;
        let key = daily_key(day, attempt.size);
        // Of two tabs that start at once, only one's race is the attempt that counts.
        let own = self.own_row(&key, player).await?;
        let own = own.filter(|(_, (_, score, ..))| attempt.time_ms == Some(*score as u32));
        let query = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM bands WHERE board = $1",
        );
        let ranked: i64 = query.bind(&key).fetch_one(&self.reads).await?;
        Ok((own.map(|(rank, _)| rank as u32), ranked as u32))
    }

    /// Makes a day's ranking again from its attempts, if it has been dropped, as release 0.1.0 did at midnight. No
    /// migration could do this, since a node of that release goes on dropping them until it too is upgraded.
    async fn restore_daily_ranking(&self, day: Day, size: Size) -> Result<()> {
        let key = daily_key(day, size);
        let query = sqlx::query(
            "SELECT day FROM attempts WHERE day = $1 AND size = $2 AND time_ms IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM entries WHERE board = $3) LIMIT 1",
        );
        if query.bind(day.0).bind(side(size)).bind(&key).fetch_optional(&self.reads).await?.is_none() {
            return Ok(());
        }
        let mut transaction = self.begin_exclusive().await?;
        let query = sqlx::query_as(
            "INSERT INTO entries (player, board, score, listed, provisional, set_at, race, moves, noted_score)
             SELECT player, $3, time_ms, 1 - barred, 0, $4, race, moves, time_ms
             FROM attempts JOIN players ON id = player WHERE day = $1 AND size = $2 AND time_ms IS NOT NULL
             ON CONFLICT DO NOTHING RETURNING score, listed",
        );
        let query = query.bind(day.0).bind(side(size)).bind(&key).bind(day.ends_at());
        let entered: Vec<(i64, i64)> = query.fetch_all(&mut *transaction).await?;
        let mut bands = Bands::default();
        for (score, listed) in entered {
            bands.count(&key, score, listed);
        }
        bands.write(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives the first day that had a board of this size.
    pub async fn first_daily(&self, size: Size) -> Result<Option<Day>> {
        let query = sqlx::query_scalar("SELECT day FROM dailies WHERE size = $1 ORDER BY day LIMIT 1");
        Ok(query.bind(side(size)).fetch_optional(&self.reads).await?.map(Day))
    }

    /// Lists the days from `from` and before `until` that had a board, with whether the player finished it.
    pub async fn calendar(
        &self,
        player: PlayerId,
        size: Size,
        from: Day,
        until: Day,
    ) -> Result<Vec<CalendarDay>> {
        let query = sqlx::query_as(
            "SELECT dailies.day, time_ms FROM dailies
             LEFT JOIN attempts ON player = $1 AND attempts.day = dailies.day AND attempts.size = dailies.size
             WHERE dailies.size = $2 AND dailies.day >= $3 AND dailies.day < $4 ORDER BY dailies.day",
        );
        let query = query.bind(hex(player)).bind(side(size)).bind(from.0).bind(until.0);
        let days: Vec<(i64, Option<i64>)> = query.fetch_all(&self.reads).await?;
        Ok(days
            .into_iter()
            .map(|(day, time)| CalendarDay { day: Day(day), finished: time.is_some() })
            .collect())
    }
}
