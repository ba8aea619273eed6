//! What the server functions need of a server.

use std::sync::Arc;

use async_trait::async_trait;
use race::{Code, Command, MemberId, Name, PlayerId, RaceId, Refusal, Settings, View};

use crate::{ApiError, Invite, Joined};

#[async_trait]
pub trait Races: Send + Sync {
    fn fresh_id(&self) -> RaceId;
    async fn make(&self, settings: Settings) -> Result<RaceId, Refusal>;
    async fn find(&self, code: Code) -> Result<RaceId, Refusal>;
    /// Gives the player's number at the table, and the race as the command left it.
    async fn command(
        &self,
        race: RaceId,
        player: PlayerId,
        command: Command,
    ) -> Result<(MemberId, View), Refusal>;
}

/// The player behind one request.
pub trait Caller: Send + Sync {
    fn player(&self) -> PlayerId;
    /// The link that this player's friends can open.
    fn invite(&self, race: RaceId) -> Invite;
}

/// The server provides one as context for each request.
#[derive(Clone)]
pub struct Backend {
    pub races: Arc<dyn Races>,
    pub caller: Arc<dyn Caller>,
}

impl Backend {
    pub(crate) fn get() -> Self {
        leptos::prelude::expect_context()
    }

    pub(crate) async fn command(&self, race: RaceId, command: Command) -> Result<View, ApiError> {
        Ok(self.races.command(race, self.caller.player(), command).await?.1)
    }

    pub(crate) async fn join(&self, race: RaceId, name: Option<Name>) -> Result<Joined, ApiError> {
        let (you, view) = self.races.command(race, self.caller.player(), Command::Join(name)).await?;
        Ok(Joined { you, view, invite: self.caller.invite(race) })
    }
}
