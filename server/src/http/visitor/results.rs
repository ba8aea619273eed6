//! The calls about what races leave behind: records, daily results, ghosts and leaderboards.

use api::{
    ApiError, BestSolve, Daily, GhostPage, Leaderboard, PastDaily, Ranking, Ranks, Source, backend::Results,
};
use async_trait::async_trait;
use puzzle::Size;
use race::{Day, GhostId, Name, RaceId, Refusal, record::Record};

use super::Visitor;
use crate::http::storing::Stored;

#[async_trait]
impl Results for Visitor {
    async fn record(&self, race: RaceId) -> Result<Record, Refusal> {
        self.site.races.read(race).await?.record()
    }

    async fn excerpt(&self, race: RaceId) -> Result<Record, Refusal> {
        let race = self.site.races.read(race).await?;
        Ok(race.record()?.into_excerpt(race.member_id(self.player)))
    }

    async fn daily(&self, size: Size) -> Result<Daily, Refusal> {
        self.storing.note_visit().await;
        self.site.modes.daily.today(self.player, size).await
    }

    async fn past_daily(&self, size: Size, day: Option<Day>) -> Result<PastDaily, Refusal> {
        self.site.modes.daily.past(self.player, size, day).await
    }

    async fn make_ghost(&self, source: Source, name: Option<Name>) -> Result<GhostId, Refusal> {
        // The call counts even if its name is refused.
        let counted = self.count_costly_call();
        self.check_name(name.as_ref())?;
        counted?;
        let name = name.unwrap_or_else(|| Name::friendly(self.player));
        self.storing.check_room()?;
        let ghost = self.site.modes.ghosts.make(self.player, source, name).await?;
        self.storing.note(Stored::Ghost(ghost)).await;
        Ok(ghost)
    }

    async fn ghost(&self, id: GhostId) -> Result<GhostPage, Refusal> {
        self.storing.note_visit().await;
        self.site.modes.ghosts.page(self.player, id, |page| self.invite_to(page)).await
    }

    async fn rename_ghost(&self, id: GhostId, name: Option<Name>) -> Result<Name, ApiError> {
        self.check_name(name.as_ref())?;
        let name = name.unwrap_or_else(|| Name::friendly(self.player));
        self.site.modes.ghosts.rename(self.player, id, name).await
    }

    async fn ranking(&self, leaderboard: Leaderboard) -> Result<Ranking, Refusal> {
        self.site.players.ranking(leaderboard, Some(self.player)).await
    }

    async fn ranks(&self, leaderboard: Leaderboard) -> Result<Ranks, Refusal> {
        self.site.players.ranks(leaderboard, self.player).await
    }

    async fn best(&self, solve: GhostId) -> Result<BestSolve, Refusal> {
        self.site.players.best_solve(solve).await
    }
}
