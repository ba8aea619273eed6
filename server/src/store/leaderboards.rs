//! The leaderboards. They are kept up to date as results are written, so reading one costs the same
//! however many races there have been.
//!
//! In the schema, a leaderboard's key is in a column called `board`.

use std::collections::{BTreeMap, BTreeSet};

use api::{By, Leaderboard, Period, Ranked, Ranking};
use puzzle::Size;
use race::{DAY_MS, Day, Figure, MemberId, Millis, Name, PlayerId, Race, RaceId, Standing, record::Kind};
use sqlx::AnyConnection;

use super::{
    Result, Store,
    sql::{self, Rows, hex},
};
use crate::ratings::Rating;

pub const TOP: i64 = 50;

/// Names a leaderboard, such as `day 020812 time 4 full`. The period goes first, so that past ones are one range.
pub fn key(Leaderboard { size, shuffle, by, period }: Leaderboard, at: Millis) -> String {
    let by = if by == By::Time { "time" } else { "rating" };
    format!("{} {by} {} {}", period_key(period, at), size.side(), shuffle.key())
}

pub fn daily_key(day: Day, size: Size) -> String {
    format!("daily {:06} time {}", day.0, size.side())
}

fn period_key(period: Period, at: Millis) -> String {
    match period {
        Period::Today => format!("day {:06}", at / DAY_MS),
        // The epoch was a Thursday.
        Period::Week => format!("week {:06}", (at / DAY_MS + 3) / 7),
        Period::All => "all".into(),
    }
}

/// Gives the least score of a score's band. Each rating is a band, and a band of times is under 1% wide.
fn band(key: &str, score: i64) -> i64 {
    let dropped = if key.contains("time") { score.max(1).ilog2().saturating_sub(7) } else { 0 };
    score >> dropped << dropped
}

/// Changes to the counts in `bands`.
#[derive(Default)]
pub struct Bands(BTreeMap<(String, i64), i64>);

impl Bands {
    pub fn count(&mut self, key: &str, score: i64, change: i64) {
        *self.0.entry((key.into(), band(key, score))).or_default() += change;
    }

    pub async fn write(self, transaction: &mut AnyConnection) -> Result<()> {
        let mut rows = Rows::default();
        for ((key, lowest), change) in self.0.into_iter().filter(|&(_, change)| change != 0) {
            rows.row().bind(key).bind(lowest).bind(change);
        }
        let statement = "INSERT INTO bands (board, lowest, entries) VALUES {}
            ON CONFLICT (board, lowest) DO UPDATE SET entries = bands.entries + excluded.entries";
        rows.run(statement, transaction).await
    }
}

/// What a reader needs to judge a time.
#[derive(Clone, Copy)]
pub struct Effort {
    pub seat: MemberId,
    pub moves: usize,
    pub claim: Option<Figure>,
}

impl Effort {
    pub fn of(standing: &Standing, claim: Option<Figure>) -> Self {
        Self { seat: standing.seat, moves: standing.moves, claim }
    }

    /// Gives the value for the column of this kind of figure.
    pub fn figure(self, kind: Kind) -> Option<i64> {
        self.claim.filter(|claim| claim.kind == kind).map(|claim| claim.moves as i64)
    }
}

/// Gives the Fewest or Par of a race that has ended, unless it is still sealed.
pub fn claim_of(race: &Race) -> Option<Figure> {
    race.view().results()?.claim.as_ref().map(Figure::from)
}

/// A figure that may go on a leaderboard.
pub struct Offer {
    player: String,
    key: String,
    score: i64,
    provisional: bool,
    /// What a reader needs to judge a time. A rating has none.
    effort: Option<Effort>,
    /// It may open an entry where the player has none.
    opens: bool,
    /// It may replace a better one.
    worsens: bool,
}

impl Offer {
    pub fn time(player: PlayerId, key: String, time_ms: u32, effort: Effort) -> Self {
        Self {
            player: hex(player),
            key,
            score: time_ms.into(),
            provisional: false,
            effort: Some(effort),
            opens: true,
            worsens: false,
        }
    }

    pub fn rating(player: PlayerId, key: String, rating: Rating, opens: bool) -> Self {
        // A lower score is better.
        let score = -i64::from(rating.points());
        let provisional = rating.is_provisional();
        Self { player: hex(player), key, score, provisional, effort: None, opens, worsens: true }
    }
}

/// What a player has on one leaderboard.
struct Held<'a> {
    score: Option<i64>,
    /// It is 0 for a player who is barred.
    listed: i64,
    /// The last offer that has been taken, with its race.
    taken: Option<&'a (RaceId, Offer)>,
}

/// Puts each offer in turn on its leaderboard, if it may take the place of what its player has there by then.
pub async fn enter(transaction: &mut AnyConnection, offers: &[(RaceId, Offer)], now: Millis) -> Result<()> {
    let places: BTreeSet<_> = offers.iter().map(|(_, offer)| (&offer.player, &offer.key)).collect();
    let mut wanted = Rows::default();
    for (player, key) in places {
        wanted.row().bind(player.clone()).bind(key.clone());
    }
    let statement = "WITH wanted (player, board) AS (VALUES {})
        SELECT player, board,
            (SELECT score FROM entries WHERE entries.player = wanted.player AND entries.board = wanted.board),
            (SELECT barred FROM players WHERE id = wanted.player)
        FROM wanted";
    let stored: Vec<(String, String, Option<i64>, i64)> = wanted.fetch(statement, transaction).await?;
    let mut held: BTreeMap<_, _> = stored
        .iter()
        .map(|(player, key, score, barred)| {
            ((player, key), Held { score: *score, listed: 1 - barred, taken: None })
        })
        .collect();

    let mut bands = Bands::default();
    for offered @ (_, offer) in offers {
        let may_take =
            |held: &&mut Held| held.score.map_or(offer.opens, |old| offer.worsens || offer.score < old);
        let Some(held) = held.get_mut(&(&offer.player, &offer.key)).filter(may_take) else { continue };
        if let Some(old) = held.score.replace(offer.score) {
            bands.count(&offer.key, old, -held.listed);
        }
        bands.count(&offer.key, offer.score, held.listed);
        held.taken = Some(offered);
    }

    let mut entries = Rows::default();
    for Held { listed, taken, .. } in held.into_values() {
        let Some((race, offer)) = taken else { continue };
        entries.row().bind(offer.player.clone()).bind(offer.key.clone()).bind(offer.score).bind(listed);
        entries.bind(i64::from(offer.provisional)).bind(now).bind(race.to_string());
        entries.bind(offer.effort.map(|effort| i64::from(effort.seat.0)));
        entries.bind(offer.effort.map(|effort| effort.moves as i64));
        for kind in [Kind::Fewest, Kind::Par] {
            entries.bind(offer.effort.and_then(|effort| effort.figure(kind)));
        }
        entries.bind(offer.effort.map(|_| offer.score));
    }
    let statement = "INSERT INTO entries
        (player, board, score, listed, provisional, set_at, race, seat, moves, fewest, par, noted_score)
        VALUES {}
        ON CONFLICT (player, board) DO UPDATE
        SET score = excluded.score, provisional = excluded.provisional,
            set_at = excluded.set_at, race = excluded.race,
            seat = excluded.seat, moves = excluded.moves, fewest = excluded.fewest, par = excluded.par,
            noted_score = excluded.noted_score";
    entries.run(statement, transaction).await?;
    bands.write(transaction).await
}

/// Takes all of a player's entries off the leaderboards, or puts them back.
pub async fn set_listed(transaction: &mut AnyConnection, player: &str, listed: bool) -> Result<()> {
    let changed: Vec<(String, i64)> = sqlx::query_as(
        "UPDATE entries SET listed = $2 WHERE player = $1 AND listed <> $2 RETURNING board, score",
    )
    .bind(player)
    .bind(i64::from(listed))
    .fetch_all(&mut *transaction)
    .await?;
    let mut bands = Bands::default();
    for (key, score) in changed {
        bands.count(&key, score, if listed { 1 } else { -1 });
    }
    bands.write(transaction).await
}

/// A typed name shows only if its player has agreed, and the operator has not hidden it.
pub fn shown_name(player: PlayerId, public_name: Option<String>, name_hidden: i64) -> String {
    public_name.filter(|_| name_hidden == 0).unwrap_or_else(|| Name::friendly(player).to_string())
}

/// A row holds the player, their score, whether it is provisional, their public name and whether that is hidden.
type Row = (String, i64, i64, Option<String>, i64);

pub fn ranked(by: By, rank: i64, (player, score, provisional, name, hidden): Row) -> Result<Ranked> {
    let player = sql::player(&player)?;
    let figure = if by == By::Time { score as i32 } else { -score as i32 };
    let name = shown_name(player, name, hidden);
    Ok(Ranked { rank: rank as u32, tag: player.tag(), name, figure, provisional: provisional == 1 })
}

impl Store {
    /// Gives the top of a leaderboard as it stands at `now`, and the row of `player`.
    pub async fn ranking(
        &self,
        leaderboard: Leaderboard,
        player: Option<PlayerId>,
        now: Millis,
    ) -> Result<Ranking> {
        self.ranking_at(key(leaderboard, now), leaderboard.by, player).await
    }

    pub(super) async fn ranking_at(&self, key: String, by: By, player: Option<PlayerId>) -> Result<Ranking> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT player, score, provisional, public_name, name_hidden FROM entries JOIN players ON id = player
             WHERE board = $1 AND listed = 1 ORDER BY score, set_at LIMIT $2",
        )
        .bind(&key)
        .bind(TOP)
        .fetch_all(&self.reads)
        .await?;
        let rank = |score: i64| 1 + rows.partition_point(|row| row.1 < score) as i64;
        let top = rows.iter().map(|row| ranked(by, rank(row.1), row.clone())).collect::<Result<_>>()?;
        let own = match player {
            Some(player) => self.own_row(&key, player).await?,
            None => None,
        };
        Ok(Ranking { top, own: own.map(|(rank, row)| ranked(by, rank, row)).transpose()? })
    }

    pub(super) async fn own_row(&self, key: &str, player: PlayerId) -> Result<Option<(i64, Row)>> {
        let row: Option<Row> = sqlx::query_as(
            "SELECT player, score, provisional, public_name, name_hidden FROM entries JOIN players ON id = player
             WHERE player = $2 AND board = $1 AND listed = 1",
        )
        .bind(key)
        .bind(hex(player))
        .fetch_optional(&self.reads)
        .await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some((self.rank_of(key, row.1).await?, row)))
    }

    /// Gives the rank that a score has on a leaderboard.
    pub(super) async fn rank_of(&self, key: &str, score: i64) -> Result<i64> {
        let ahead: i64 = sqlx::query_scalar(
            "SELECT CAST((SELECT COALESCE(SUM(entries), 0) FROM bands WHERE board = $1 AND lowest < $2)
                 + (SELECT COUNT(*) FROM entries WHERE board = $1 AND listed = 1 AND score >= $2 AND score < $3)
                 AS BIGINT)",
        )
        .bind(key)
        .bind(band(key, score))
        .bind(score)
        .fetch_one(&self.reads)
        .await?;
        Ok(ahead + 1)
    }

    /// This is the old name of [`Store::expire_leaderboards`].
    #[deprecated = "use `expire_leaderboards`"]
    pub async fn expire_boards(&self, now: Millis) -> Result<()> {
        self.expire_leaderboards(now).await
    }

    /// Drops the leaderboards of days and weeks that are over. A daily board keeps its ranking.
    pub async fn expire_leaderboards(&self, now: Millis) -> Result<()> {
        let past = |period| (period_key(period, 0), period_key(period, now));
        for (first, current) in [past(Period::Today), past(Period::Week)] {
            let mut transaction = self.begin_exclusive().await?;
            for statement in [
                "DELETE FROM entries WHERE board > $1 AND board < $2",
                "DELETE FROM bands WHERE board > $1 AND board < $2",
            ] {
                sqlx::query(statement).bind(&first).bind(&current).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }
}
