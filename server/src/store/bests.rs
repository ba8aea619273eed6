//! The solves behind best times. Each is read from its race's result, so it closes when that expires or its player
//! is barred or deleted. A race against one keeps its moves, but not its name.

use race::{Day, Deal, Ghost, GhostId, MemberId, Millis, Name, PlayerId, RaceId, Token};

use super::{
    Result, Store, leaderboards,
    sql::{self, parsed},
};

/// Where an open solve is, and whose.
struct Found {
    race: RaceId,
    seat: MemberId,
    player: PlayerId,
    name: Name,
    ended_at: Millis,
}

impl Store {
    /// Gives the solve behind a best time and its day, while that is open. It has the leaderboards' name.
    pub async fn best_solve(&self, id: GhostId) -> Result<Option<(Ghost, Day)>> {
        let Some(found) = self.find_best(id).await? else { return Ok(None) };
        let Some(race) = self.load(found.race).await? else { return Ok(None) };
        let Ok(ghost) = race.ghost_of(found.seat) else { return Ok(None) };
        // The seed is printed on the race's own page and in its record, so a search for it could find them.
        let deal = Deal { seed: None, ..ghost.deal };
        Ok(Some((Ghost { name: found.name, deal, ..ghost }, Day::of(found.ended_at))))
    }

    /// Gives the token of the player whose open solve this is, if they have chosen one.
    pub(crate) async fn best_token(&self, id: GhostId) -> Result<Option<Token>> {
        let Some(found) = self.find_best(id).await? else { return Ok(None) };
        self.token(found.player).await
    }

    pub(super) async fn best_name(&self, id: GhostId) -> Result<Option<Name>> {
        Ok(self.find_best(id).await?.map(|found| found.name))
    }

    async fn find_best(&self, id: GhostId) -> Result<Option<Found>> {
        type Row = (String, i64, String, Option<String>, i64, i64);
        let query = sqlx::query_as(
            "SELECT race, seat, player, public_name, name_hidden, go_at + time_ms
             FROM seats JOIN players ON id = player WHERE solve = $1 AND barred = 0",
        );
        let row: Option<Row> = query.bind(id.to_string()).fetch_optional(&self.reads).await?;
        let Some((race, seat, player, public_name, name_hidden, ended_at)) = row else { return Ok(None) };
        let player = sql::player(&player)?;
        let name = leaderboards::shown_name(player, public_name, name_hidden);
        Ok(Some(Found {
            race: parsed(&race)?,
            seat: MemberId(seat as u32),
            player,
            name: parsed(&name)?,
            ended_at,
        }))
    }
}
