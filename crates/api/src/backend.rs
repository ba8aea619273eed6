//! What the server functions need of a server. Each trait acts for the player behind one request.

#![warn(missing_docs)]

use std::sync::Arc;

use async_trait::async_trait;
use journal::Entry;
use puzzle::Size;
use race::{
    CarryCode, Code, Command, Day, GhostId, MemberId, Millis, Name, RaceId, RecoveryKey, Refusal, Settings,
    TableId, Token, View,
    protocol::{Poll, ServerMessage},
    record::Record,
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::{Order, TableSummary},
};

pub use crate::error::OnError;
use crate::{
    ApiError, BestSolve, Carry, CarryCheck, Daily, GhostPage, Home, Invite, Joined, Keeping, Leaderboard,
    PastDaily, PastRace, Played, Privacy, Profile, Ranking, Ranks, Seeking, Source, Traded, Worn,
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
    async fn home(&self, _zone_minutes: i16) -> Result<Home, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Starts or names the day's first attempt. Once that is over, it starts practice.
    async fn play_daily(&self, size: Size, name: Option<Name>) -> Result<RaceId, Refusal>;
    /// Starts the countdown of a race against a ghost, or names the one that is under way.
    async fn race_ghost(&self, ghost: GhostId, name: Option<Name>) -> Result<RaceId, Refusal>;

    /// Makes the link that always leads to a table's present race.
    fn invite_to_table(&self, table: TableId) -> Invite {
        self.invite(table)
    }
    /// Opens a table with an empty lobby. A server that lacks this, or any below, refuses it like any unknown function.
    async fn make_table(&self, _settings: Settings, _is_led: bool) -> Result<RaceId, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Finds the race that a table is at now.
    async fn find_table(&self, _table: TableId) -> Result<RaceId, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Applies a command. Gives the player's number at the table, and their scene as the command left it.
    async fn act(
        &self,
        _race: RaceId,
        _command: Command,
        _screen: Screen,
    ) -> Result<(MemberId, Changes), Refusal> {
        Err(Refusal::Outdated)
    }
    /// Does the same for an order to the table.
    async fn order(
        &self,
        _race: RaceId,
        _order: Order,
        _screen: Screen,
    ) -> Result<(MemberId, Changes), Refusal> {
        Err(Refusal::Outdated)
    }
    /// Answers with what a socket of the second version would have carried.
    async fn poll_scene(
        &self,
        _race: RaceId,
        _poll: Poll,
        _held: Held,
        _screen: Screen,
    ) -> Result<Polled, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives a page of the people at a race.
    async fn people(&self, _race: RaceId, _query: PeopleQuery) -> Result<People, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Gives the host their sheet, as the text of a CSV file.
    async fn sheet(&self, _race: RaceId) -> Result<String, Refusal> {
        Err(Refusal::Outdated)
    }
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
    /// Lists the tables that they can come back to. A server that lacks this refuses it like any unknown function.
    async fn tables(&self) -> Result<Vec<TableSummary>, Refusal> {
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

    /// Says what the server keeps of any player, and for how long.
    async fn privacy(&self) -> Result<Privacy, Refusal> {
        Err(Refusal::Outdated)
    }

    /// Says what they have asked to have kept. A server that lacks this, or any below, refuses it like any unknown
    /// function.
    async fn keeping(&self) -> Result<Keeping, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Begins a copy of their journal, or deletes it.
    async fn keep_journal(&self, _keep: bool) -> Result<(), Refusal> {
        Err(Refusal::Outdated)
    }
    /// Merges entries into that copy, and gives what it has gained after a revision.
    async fn trade_entries(
        &self,
        _copy: Code,
        _entries: Vec<Entry>,
        _after: u64,
    ) -> Result<Option<Traded>, ApiError> {
        Err(Refusal::Outdated.into())
    }
    /// Makes the key of their recovery link.
    async fn make_recovery(&self) -> Result<RecoveryKey, Refusal> {
        Err(Refusal::Outdated)
    }
    /// Ends that link.
    async fn revoke_recovery(&self) -> Result<(), Refusal> {
        Err(Refusal::Outdated)
    }
    /// Makes this browser the player whose key it is, and says whether it was another before.
    async fn recover(&self, _key: RecoveryKey) -> Result<bool, Refusal> {
        Err(Refusal::Outdated)
    }
}

/// What races leave behind.
#[async_trait]
pub trait Results: Send + Sync {
    /// Gives the record of a race that has ended, unless it is still secret.
    async fn record(&self, race: RaceId) -> Result<Record, Refusal>;
    /// Gives as much of that record as a replay can show. A server with no crowds gives it all.
    async fn excerpt(&self, race: RaceId) -> Result<Record, Refusal> {
        self.record(race).await
    }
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
