//! The daily boards, and each player's first attempt at them.

use api::{By, DailyAttempt, Ranking};
use puzzle::Size;
use race::{Day, Deal, Entrant, Millis, Occasion, PlayerId, Race, RaceId};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError,
    leaderboards::{self, Offer, daily_key},
    sql::{decode, encode, hex, parsed, side},
};

/// Writes the result of a first attempt. Any other race leaves nothing here.
pub async fn enter(
    transaction: &mut AnyConnection,
    race: &Race,
    entrants: &[Entrant],
    now: Millis,
) -> Result<()> {
    let (Occasion::Daily { day, is_first: true }, [Entrant { player: Some(player), standing, .. }]) =
        (race.terms().occasion, entrants)
    else {
        return Ok(());
    };
    let time_ms = standing.finish.filter(|finish| !finish.unrated).map(|finish| finish.time_ms);
    sqlx::query("UPDATE attempts SET moves = $3, time_ms = $4 WHERE player = $1 AND race = $2")
        .bind(hex(*player))
        .bind(race.id().to_string())
        .bind(standing.moves as i64)
        .bind(time_ms.map(i64::from))
        .execute(&mut *transaction)
        .await?;
    let offer = time_ms.map(|time| Offer::time(*player, daily_key(day, race.terms().settings.size), time));
    leaderboards::enter(transaction, race.id(), now, offer.into_iter().collect()).await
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

    /// Counts the days in a row with a finished first attempt, up to today or yesterday.
    pub async fn streak(&self, player: PlayerId, today: Day) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT day FROM attempts WHERE player = $1 AND time_ms IS NOT NULL ORDER BY day DESC",
        );
        let days: Vec<i64> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        let latest = if days.first() == Some(&today.0) { today } else { today.before() };
        Ok(days.iter().zip(0..).take_while(|&(&day, back)| day == latest.0 - back).count() as u32)
    }

    /// Gives the leaderboard of a day's first attempts.
    pub async fn daily_ranking(&self, day: Day, size: Size, player: PlayerId) -> Result<Ranking> {
        self.ranking_at(daily_key(day, size), By::Time, Some(player)).await
    }
}
