//! How many days in a row a player has finished a daily board.

use race::{DAY_MS, Day, Millis, PlayerId};
use sqlx::AnyConnection;

use super::{
    Result, Store,
    sql::{Rows, hex},
};

const QUARTER_MS: Millis = 15 * 60_000;

/// Counts the days in a row up to today or yesterday. The `days` are different, and the latest is first.
fn in_a_row(days: &[i64], today: Day) -> u32 {
    let latest = if days.first() == Some(&today.0) { today } else { today.before() };
    days.iter().zip(0..).take_while(|&(&day, back)| day == latest.0 - back).count() as u32
}

/// Notes that each of these players finished a daily board at that instant.
pub(super) async fn note_finishes(on: &mut AnyConnection, finishes: Vec<(PlayerId, Millis)>) -> Result<()> {
    let mut rows = Rows::default();
    for (player, at) in finishes {
        rows.row().bind(hex(player)).bind(at / QUARTER_MS);
    }
    rows.run("INSERT INTO daily_finishes (player, quarter) VALUES {} ON CONFLICT DO NOTHING", on).await
}

impl Store {
    /// Counts the days of UTC in a row with a finished first attempt, up to today or yesterday.
    pub async fn streak(&self, player: PlayerId, today: Day) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT day FROM attempts WHERE player = $1 AND time_ms IS NOT NULL ORDER BY day DESC",
        );
        Ok(in_a_row(&query.bind(hex(player)).fetch_all(&self.reads).await?, today))
    }

    /// Gives the start of each quarter of an hour in which the player finished a daily board.
    pub(super) async fn export_daily_finishes(&self, player: PlayerId) -> Result<Vec<Millis>> {
        let query =
            sqlx::query_scalar("SELECT quarter * $2 FROM daily_finishes WHERE player = $1 ORDER BY quarter");
        Ok(query.bind(hex(player)).bind(QUARTER_MS).fetch_all(&self.reads).await?)
    }

    /// Counts the days with any finish, by a calendar that is `zone_ms` ahead of UTC.
    pub(crate) async fn own_streak(&self, player: PlayerId, now: Millis, zone_ms: Millis) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT (quarter * $2 + $3) / $4 AS day FROM daily_finishes WHERE player = $1 ORDER BY day DESC",
        );
        let query = query.bind(hex(player)).bind(QUARTER_MS).bind(zone_ms).bind(DAY_MS);
        Ok(in_a_row(&query.fetch_all(&self.reads).await?, Day::of(now + zone_ms)))
    }
}
