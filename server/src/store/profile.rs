//! Reading all that is held on one player.

use api::{Best, By, Leaderboard, PastRace, Period, Profile, RatingHistory};
use puzzle::{Shuffle, Size};
use race::{Millis, PlayerId};
use serde_json::{Value, json};

use super::{
    Result, Store, leaderboards,
    sql::{self, Rows, hex, parsed, rating},
};

/// How many races a rating's chart goes back.
const HISTORY: i64 = 100;

impl Store {
    /// Gives a player's profile, which is empty for one who has never raced.
    pub async fn profile(&self, player: PlayerId) -> Result<Profile> {
        let query = sqlx::query_as("SELECT public_name, name_hidden, barred FROM players WHERE id = $1");
        let (public_name, name_hidden, barred): (Option<String>, i64, i64) =
            query.bind(hex(player)).fetch_optional(&self.reads).await?.unwrap_or_default();
        Ok(Profile {
            tag: player.tag(),
            shown_as: leaderboards::shown_name(player, public_name.clone(), name_hidden),
            public_name,
            name_hidden: name_hidden == 1,
            barred: barred == 1,
            ratings: self.ratings(player).await?,
            bests: self.bests(player).await?,
            races: self.past_races(player, Millis::MAX).await?,
            ghosts: self.ghosts_of(player).await?,
        })
    }

    async fn ratings(&self, player: PlayerId) -> Result<Vec<RatingHistory>> {
        let query = sqlx::query_as(
            "SELECT size, skill, uncertainty, races FROM ratings WHERE player = $1 ORDER BY size",
        );
        let rows: Vec<(i64, i64, i64, i64)> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        let mut ratings = Vec::new();
        for (side, skill, uncertainty, races) in rows {
            let latest: Vec<(i64, i64)> = sqlx::query_as(
                "SELECT rating_before, rating_after FROM seats
                 WHERE player = $1 AND size = $2 AND rating_after IS NOT NULL ORDER BY go_at DESC LIMIT $3",
            )
            .bind(hex(player))
            .bind(side)
            .bind(HISTORY)
            .fetch_all(&self.reads)
            .await?;
            let start = latest.last().map(|&(before, _)| before);
            let history = start.into_iter().chain(latest.iter().rev().map(|&(_, after)| after));
            let now = rating(skill, uncertainty, races);
            ratings.push(RatingHistory {
                size: sql::size(side)?,
                rating: now.points(),
                provisional: now.is_provisional(),
                races: races as u32,
                history: history.map(|points| points as i32).collect(),
            });
        }
        Ok(ratings)
    }

    async fn bests(&self, player: PlayerId) -> Result<Vec<Best>> {
        let kinds = Size::ALL.into_iter().flat_map(|size| Shuffle::ALL.map(|shuffle| (size, shuffle)));
        let key = |(size, shuffle)| {
            leaderboards::key(Leaderboard { size, shuffle, by: By::Time, period: Period::All }, 0)
        };
        let mut wanted = Rows::default();
        for kind in kinds.clone() {
            wanted.row().bind(hex(player)).bind(key(kind));
        }
        let statement = "WITH wanted (player, board) AS (VALUES {})
            SELECT wanted.board, entries.score, results.id FROM wanted
            LEFT JOIN entries ON entries.player = wanted.player AND entries.board = wanted.board
            LEFT JOIN results ON results.id = entries.race";
        let rows: Vec<(String, Option<i64>, Option<String>)> =
            wanted.fetch(statement, &mut *self.reads.acquire().await?).await?;
        let best = |(size, shuffle)| {
            let (_, time, race) = rows.iter().find(|row| row.0 == key((size, shuffle)))?;
            Some(Best {
                size,
                shuffle,
                time_ms: (*time)? as u32,
                race: race.as_ref().and_then(|id| id.parse().ok()),
            })
        };
        Ok(kinds.filter_map(best).collect())
    }

    /// Gives a page of the player's races that started before this instant, newest first.
    pub async fn past_races(&self, player: PlayerId, before: Millis) -> Result<Vec<PastRace>> {
        type Row = (String, i64, i64, Option<i64>, i64, Option<i64>, Option<i64>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT race, go_at, size, place, seats, time_ms, rating_after - rating_before FROM seats
             WHERE player = $1 AND go_at < $2 ORDER BY go_at DESC LIMIT $3",
        )
        .bind(hex(player))
        .bind(before)
        .bind(PastRace::PAGE as i64)
        .fetch_all(&self.reads)
        .await?;
        let past = |(race, go, side, place, seats, time_ms, change): Row| {
            Ok(PastRace {
                race: parsed(&race)?,
                go,
                size: sql::size(side)?,
                place: place.map(|place| place as u32),
                seats: seats as u32,
                time_ms: time_ms.map(|time| time as u32),
                rating_change: change.map(|change| change as i32),
            })
        };
        rows.into_iter().map(past).collect()
    }

    /// Gives the profile, and the player's own seat in every race, move by move.
    pub async fn export(&self, player: PlayerId) -> Result<Value> {
        let mut races = Vec::new();
        for id in self.results_of(player).await? {
            let Some(race) = self.load(id).await? else { continue };
            let own = race.member_id(player);
            let view = race.view();
            let record = race.record().ok();
            let seat =
                record.as_ref().and_then(|record| record.seats.iter().find(|seat| Some(seat.seat) == own));
            let rating = view
                .results()
                .and_then(|results| results.ratings.iter().find(|change| Some(change.seat) == own));
            let board = view.start().map(|(board, _)| board);
            races.push(json!({
                "race": id, "go": race.go(), "settings": view.settings, "board": board, "seat": seat, "rating": rating
            }));
        }
        let Profile { tag, public_name, name_hidden, barred, ratings, bests, .. } =
            self.profile(player).await?;
        Ok(json!({
            "version": 1,
            "tag": tag,
            "public_name": public_name,
            "token": self.token(player).await?,
            "name_hidden": name_hidden,
            "barred": barred,
            "ratings": ratings,
            "bests": bests,
            "ghosts": self.export_ghosts(player).await?,
            "dailies": self.export_attempts(player).await?,
            "daily_finishes": self.export_daily_finishes(player).await?,
            "tables": self.export_tables(player).await?,
            "journal": self.export_journal(player).await?,
            "has_recovery": self.has_recovery(player).await?,
            "races": races,
        }))
    }
}
