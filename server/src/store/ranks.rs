//! Leaderboards whose times can be judged: each with its day, its moves and the way to its solve.

use api::{Absence, By, Leaderboard, Period, RankRow, Ranks};
use race::{Day, Figure, Millis, PlayerId, record::Kind};
use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    Result, Store,
    leaderboards::{self, Effort, TOP},
    sql::{self, decode, hex, parsed},
};

/// Makes a query for [`Entry`] rows. Every join is by a primary key.
macro_rules! entries_where {
    ($rest:literal) => {
        concat!(
            "SELECT entries.player, score, provisional, public_name, name_hidden, token, set_at,
                 moves, fewest, par, noted_score, results.id AS kept_race, solve
             FROM entries JOIN players ON players.id = entries.player
             LEFT JOIN results ON results.id = entries.race
             LEFT JOIN seats ON seats.race = entries.race AND seats.seat = entries.seat
             WHERE entries.board = $1 AND listed = 1 ",
            $rest
        )
    };
}

struct Entry {
    player: String,
    score: i64,
    provisional: i64,
    public_name: Option<String>,
    name_hidden: i64,
    token: Option<String>,
    set_at: Millis,
    moves: Option<i64>,
    claim: Option<Figure>,
    /// The race that it came from, until that expires.
    kept_race: Option<String>,
    solve: Option<String>,
}

impl FromRow<'_, AnyRow> for Entry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let figure = |kind, moves: Option<i64>| moves.map(|moves| Figure { kind, moves: moves as usize });
        let score = row.try_get("score")?;
        let is_noted = row.try_get::<Option<i64>, _>("noted_score")? == Some(score);
        let moves: Option<i64> = row.try_get("moves")?;
        let claim = figure(Kind::Fewest, row.try_get("fewest")?).or(figure(Kind::Par, row.try_get("par")?));
        Ok(Self {
            player: row.try_get("player")?,
            score,
            provisional: row.try_get("provisional")?,
            public_name: row.try_get("public_name")?,
            name_hidden: row.try_get("name_hidden")?,
            token: row.try_get("token")?,
            set_at: row.try_get("set_at")?,
            moves: moves.filter(|_| is_noted),
            claim: claim.filter(|_| is_noted),
            kept_race: row.try_get("kept_race")?,
            solve: row.try_get("solve")?,
        })
    }
}

impl Store {
    /// Gives the top of a leaderboard as it stands at `now`, and the row of `player` or else why they have none.
    pub async fn ranks(&self, leaderboard: Leaderboard, player: PlayerId, now: Millis) -> Result<Ranks> {
        let mut ranks = self.ranks_at(&leaderboards::key(leaderboard, now), leaderboard.by, player).await?;
        if ranks.own.is_none() {
            ranks.absence = self.absence(leaderboard, player).await?;
        }
        Ok(ranks)
    }

    pub(super) async fn ranks_at(&self, key: &str, by: By, player: PlayerId) -> Result<Ranks> {
        let query = sqlx::query_as(entries_where!("ORDER BY score, set_at LIMIT $2"));
        let entries: Vec<Entry> = query.bind(key).bind(TOP).fetch_all(&self.reads).await?;
        let scores: Vec<i64> = entries.iter().map(|entry| entry.score).collect();
        let mut top = Vec::new();
        for entry in entries {
            let rank = 1 + scores.partition_point(|&score| score < entry.score) as i64;
            top.push(self.rank_row(key, by, rank, entry).await?);
        }

        let query = sqlx::query_as(entries_where!("AND entries.player = $2"));
        let own: Option<Entry> = query.bind(key).bind(hex(player)).fetch_optional(&self.reads).await?;
        let own = match own {
            Some(entry) => Some(self.rank_row(key, by, self.rank_of(key, entry.score).await?, entry).await?),
            None => None,
        };
        Ok(Ranks { top, own, absence: None })
    }

    async fn rank_row(&self, key: &str, by: By, rank: i64, mut entry: Entry) -> Result<RankRow> {
        let is_time = by == By::Time;
        if is_time
            && entry.moves.is_none()
            && let Some(effort) = self.recover_effort(key, &entry).await
        {
            entry.moves = Some(effort.moves as i64);
            entry.claim = effort.claim;
        }
        let row = (entry.player, entry.score, entry.provisional, entry.public_name, entry.name_hidden);
        Ok(RankRow {
            row: leaderboards::ranked(by, rank, row)?,
            token: entry.token.and_then(|token| decode(&token).ok()),
            day: is_time.then(|| Day::of(entry.set_at)),
            moves: entry.moves.map(|moves| moves as u32),
            claim: entry.claim,
            solve: entry.solve.as_deref().map(parsed).transpose()?,
        })
    }

    /// Finds the moves of a time that an earlier release entered, and notes them so that its race is read once.
    /// A row is worth showing without them, so a failure is passed over.
    async fn recover_effort(&self, key: &str, entry: &Entry) -> Option<Effort> {
        let id = entry.kept_race.as_ref()?;
        let player = sql::player(&entry.player).ok()?;
        let race = self.load(parsed(id).ok()?).await.ok()??;
        let entrant = race.entrants().into_iter().find(|entrant| entrant.player == Some(player))?;
        let effort = Effort::of(&entrant.standing, leaderboards::claim_of(&race));
        let query = sqlx::query(
            "UPDATE entries SET moves = $4, fewest = $5, par = $6, noted_score = score
             WHERE player = $1 AND board = $2 AND race = $3",
        );
        let query = query.bind(&entry.player).bind(key).bind(id).bind(effort.moves as i64);
        query
            .bind(effort.figure(Kind::Fewest))
            .bind(effort.figure(Kind::Par))
            .execute(&self.writes)
            .await
            .ok();
        Some(effort)
    }

    async fn absence(&self, leaderboard: Leaderboard, player: PlayerId) -> Result<Option<Absence>> {
        let query = sqlx::query_as(
            "SELECT barred, score FROM players LEFT JOIN entries ON player = id AND board = $2 WHERE id = $1",
        );
        let all_time = leaderboards::key(Leaderboard { period: Period::All, ..leaderboard }, 0);
        let row: Option<(i64, Option<i64>)> =
            query.bind(hex(player)).bind(all_time).fetch_optional(&self.reads).await?;
        Ok(match row {
            Some((1, _)) => Some(Absence::Barred),
            Some((_, Some(_))) => Some(Absence::NotLately),
            _ => None,
        })
    }
}
