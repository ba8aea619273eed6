//! What the server functions need of a server. Each trait acts for the player behind one request.

#![warn(missing_docs)]

use std::sync::Arc;

use async_trait::async_trait;
use puzzle::Size;
use race::{
    CarryCode, Code, Command, Day, GhostId, MemberId, Millis, Name, RaceId, Refusal, Settings, Token, View,
    protocol::{Poll, ServerMessage},
    record::Record,
};

pub use crate::error::OnError;
use crate::{
    ApiError, BestSolve, Carry, CarryCheck, Daily, GhostPage, Home, Invite, Joined, Leaderboard, PastDaily,
    PastRace, Played, Profile, Ranking, Ranks, Seeking, Source, Worn,
};

/// Making, finding and playing races.
#[async_trait]
pub trait Races: Send + Sync {
    /// Gives the server's time.
    fn now(&self) -> Millis;
    /// Gives an id that no race has.
    fn fresh_id(&self) -> RaceId;
    /// Makes the link that this player's friends can open.
    fn invite(&self, race: RaceId) -> Invite;
    /// Opens an empty lobby.
    async fn make(&self, settings: Settings) -> Result<RaceId, Refusal>;
    /// Finds the race at a code that was typed, which must have been in use lately.
    async fn find(&self, code: Code) -> Result<RaceId, Refusal>;
    /// Finds the latest race of a table that the player is known to have a link to.
    async fn latest(&self, code: Code) -> Result<RaceId, Refusal>;
    /// Applies a command. Gives the player's number at the table, and the race as the command left it.
    async fn command(&self, race: RaceId, command: Command) -> Result<(MemberId, View), Refusal>;
    /// Answers with what a socket would have carried.
    async fn poll(&self, race: RaceId, poll: Poll) -> Result<Vec<ServerMessage>, Refusal>;
    /// Seats the player with whoever else is looking.
    async fn quick_match(&self, size: Size) -> Result<Seeking, Refusal>;
    /// Gives what the home page shows. A server that lacks this refuses it like any unknown function.
    async fn home(&self) -> Result<Home, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Starts or names the day's first attempt. Once that is over, it starts practice.
    async fn play_daily(&self, size: Size, name: Option<Name>) -> Result<RaceId, Refusal>;
    /// Starts the countdown of a race against a ghost, or names the one that is under way.
    async fn race_ghost(&self, ghost: GhostId, name: Option<Name>) -> Result<RaceId, Refusal>;
}

/// The player's own data.
#[async_trait]
pub trait Players: Send + Sync {
    /// Gives the most characters that a name may have.
    fn name_limit(&self) -> usize {
        race::Terms::default().most_name_chars
    }
    /// Gives all that the server holds on the player, with their latest races.
    async fn profile(&self) -> Result<Profile, Refusal>;
    /// Gives a page of their races that started before this instant, newest first.
    async fn races(&self, before: Millis) -> Result<Vec<PastRace>, Refusal>;
    /// Gives the same page, with each race's kind. A server that lacks this refuses it like any unknown function.
    async fn history(&self, _before: Millis) -> Result<Vec<Played>, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Sets the name that public pages show, or with `None` takes it back.
    async fn publish(&self, name: Option<Name>) -> Result<(), Refusal>;
    /// Sets their token, and tells those at `race` of it. A server that lacks this, or the next three, refuses it
    /// like any unknown function.
    async fn wear_token(&self, _token: Token, _race: Option<RaceId>) -> Result<(), ApiError> {
        Err(Refusal::Outdated.into())
    }
    /// Gives the tokens that those at a race have chosen.
    async fn tokens(&self, _race: RaceId) -> Result<Vec<Worn>, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives the token that they have chosen.
    async fn own_token(&self) -> Result<Option<Token>, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives the token that a ghost's sender has chosen.
    async fn ghost_token(&self, _ghost: GhostId) -> Result<Option<Token>, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives their data as the text of a JSON file.
    async fn export(&self) -> Result<String, Refusal>;
    /// Deletes their data, and makes this browser a new player.
    async fn delete(&self) -> Result<(), Refusal>;
    /// Makes a code that carries the player to one more device.
    async fn offer_carry(&self) -> Result<Carry, Refusal>;
    /// Makes this browser the player whose code it is.
    async fn carry(&self, code: CarryCode) -> Result<(), Refusal>;
    /// Says what using a code would leave behind. A server that lacks this refuses it like any unknown function.
    async fn check_carry(&self, _code: Option<CarryCode>) -> Result<CarryCheck, Refusal> {
        Err(Refusal::Outdated)
    }
}

/// What races leave behind.
#[async_trait]
pub trait Results: Send + Sync {
    /// Gives the record of a race that has ended, unless it is still secret.
    async fn record(&self, race: RaceId) -> Result<Record, Refusal>;
    /// Gives the top of a leaderboard, and the player's own row.
    async fn ranking(&self, leaderboard: Leaderboard) -> Result<Ranking, Refusal>;
    /// Gives the same rows, with what is known of each time. A server that lacks this, or the next two, refuses it
    /// like any unknown function.
    async fn ranks(&self, _leaderboard: Leaderboard) -> Result<Ranks, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives the solve behind a best time, while that is open.
    async fn best(&self, _solve: GhostId) -> Result<BestSolve, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives a daily board whose day is over, which is yesterday's unless a day is named.
    async fn past_daily(&self, _size: Size, _day: Option<Day>) -> Result<PastDaily, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives all that the player may know of today's board.
    async fn daily(&self, size: Size) -> Result<Daily, Refusal>;
    /// Stores a solve of the player's, for others to race.
    async fn make_ghost(&self, source: Source, name: Option<Name>) -> Result<GhostId, Refusal>;
    /// Gives what a ghost's page shows.
    async fn ghost(&self, ghost: GhostId) -> Result<GhostPage, Refusal>;
    /// Renames a ghost of the player's, and gives its name. A server that lacks this refuses it like any unknown
    /// function.
    async fn rename_ghost(&self, _ghost: GhostId, _name: Option<Name>) -> Result<Name, ApiError> {
        Err(Refusal::Outdated.into())
    }
}

/// All that a server function can do. The server provides one as context for each request.
#[derive(Clone)]
pub struct Backend {
    /// This runs the player's races.
    pub races: Arc<dyn Races>,
    /// This keeps the player's data.
    pub players: Arc<dyn Players>,
    /// This keeps records, leaderboards and ghosts.
    pub results: Arc<dyn Results>,
}

impl Backend {
    pub(crate) fn get() -> Self {
        leptos::prelude::expect_context()
    }

    pub(crate) async fn command(&self, race: RaceId, command: Command) -> Result<View, ApiError> {
        let (_you, view) = self.races.command(race, command).await?;
        Ok(view)
    }

    pub(crate) async fn join(&self, race: RaceId, name: Option<Name>) -> Result<Joined, ApiError> {
        let (you, view) = self.races.command(race, Command::Join(name)).await?;
        Ok(Joined { you, view, invite: self.races.invite(race), now: self.races.now() })
    }
}
