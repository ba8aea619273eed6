//! The server functions. Each is `POST /api/NAME` with a JSON object of its arguments. Old clients
//! stay installed, so a name and its arguments are for good.

#[cfg(feature = "ssr")]
pub mod backend;
mod change;
mod error;
mod history;
mod home;
mod invite;
mod journal_copy;
mod keeping;
mod leaderboard;
mod occasions;
mod privacy;
mod profile;
pub mod protocol;
mod ranks;
#[cfg(feature = "ssr")]
mod rematch;
mod tables;

pub use change::Change;
pub use error::ApiError;
pub use history::{Mode, Played};
pub use home::Home;
pub use invite::{Invite, QrCode, Reach};
pub use journal_copy::{JournalCopy, Keeping, Traded};
pub use keeping::*;
pub use leaderboard::{By, Leaderboard, Period, Ranked, Ranking};
use leptos::server;
pub use occasions::{Daily, DailyAttempt, GhostPage, GhostSummary, Seeking, Source, Try};
pub use privacy::Privacy;
pub use profile::{Best, Carry, CarryCheck, PastRace, Profile, RatingHistory};
use puzzle::Size;
#[cfg(feature = "ssr")]
use race::Command;
use race::{
    CarryCode, Code, Day, GhostId, MemberId, Millis, Name, RaceId, Report, Settings, Token, View,
    protocol::{Poll, ServerMessage},
    record::Record,
};
pub use ranks::{Absence, BestSolve, CalendarDay, PastDaily, RankRow, Ranks};
use serde::{Deserialize, Serialize};
pub use tables::*;

#[cfg(feature = "ssr")]
use crate::backend::Backend;
use crate::protocol::{Hasty, Patient};

/// What a player needs to sit down at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joined {
    pub you: MemberId,
    pub view: View,
    pub invite: Invite,
    /// The server's time.
    pub now: Millis,
}

/// The token that somebody at a race has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worn {
    pub member: MemberId,
    pub token: Token,
}

/// Makes a race with the caller as its host.
#[server(endpoint = "make_race", protocol = Patient)]
pub async fn make_race(settings: Option<Settings>, name: Option<Name>) -> Result<Joined, ApiError> {
    let backend = Backend::get();
    let race = backend.races.make(settings.unwrap_or_default()).await?;
    backend.join(race, name).await
}

/// The race that a table with this short code is at now.
#[server(endpoint = "find_race", protocol = Patient)]
pub async fn find_race(code: Code) -> Result<RaceId, ApiError> {
    Ok(Backend::get().races.find(code).await?)
}

#[server(endpoint = "join_race", protocol = Patient)]
pub async fn join_race(race: RaceId, name: Option<Name>) -> Result<Joined, ApiError> {
    Backend::get().join(race, name).await
}

#[server(endpoint = "ready_race", protocol = Patient)]
pub async fn ready_race(race: RaceId, ready: bool) -> Result<View, ApiError> {
    Backend::get().command(race, Command::Ready(ready)).await
}

#[server(endpoint = "change_race", protocol = Patient)]
pub async fn change_race(race: RaceId, change: Change) -> Result<View, ApiError> {
    Backend::get().command(race, change.into()).await
}

/// Takes moves just as the socket does.
#[server(endpoint = "submit_result", protocol = Hasty)]
pub async fn submit_result(race: RaceId, report: Report) -> Result<View, ApiError> {
    Backend::get().command(race, Command::Report(report)).await
}

/// Stands in for a socket that cannot be opened.
#[server(endpoint = "poll_race", protocol = Hasty)]
pub async fn poll_race(race: RaceId, poll: Poll) -> Result<Vec<ServerMessage>, ApiError> {
    Ok(Backend::get().races.poll(race, poll).await?)
}

/// Names the race that the table is at now, and opens a rematch first if that one has ended.
#[server(endpoint = "ask_rematch", protocol = Patient)]
pub async fn ask_rematch(race: RaceId, name: Option<Name>) -> Result<RaceId, ApiError> {
    let backend = Backend::get();
    rematch::join_next(&*backend.races, race, name, |race, command| backend.command(race, command)).await
}

/// Seats the caller with whoever else is looking. Ask again while waiting: the answer may change.
#[server(endpoint = "quick_match", protocol = Patient)]
pub async fn quick_match(size: Size) -> Result<Seeking, ApiError> {
    Ok(Backend::get().races.quick_match(size).await?)
}

/// Says who is waiting for a quick match, and the caller's streak. It seats nobody, and sets no cookie. The
/// streak goes by a calendar that is so many minutes ahead of UTC.
#[server(endpoint = "get_home", protocol = Patient)]
pub async fn get_home(zone_minutes: Option<i16>) -> Result<Home, ApiError> {
    Ok(Backend::get().races.home(zone_minutes.unwrap_or(0)).await?)
}

#[server(endpoint = "get_daily", protocol = Patient)]
pub async fn get_daily(size: Size) -> Result<Daily, ApiError> {
    Ok(Backend::get().results.daily(size).await?)
}

/// Starts the day's first attempt, or names it if it is under way. After that it starts practice.
#[server(endpoint = "play_daily", protocol = Patient)]
pub async fn play_daily(size: Size, name: Option<Name>) -> Result<RaceId, ApiError> {
    Ok(Backend::get().races.play_daily(size, name).await?)
}

/// Stores a solve for others to race. One solve always gives the same ghost.
#[server(endpoint = "make_ghost", protocol = Patient)]
pub async fn make_ghost(source: Source, name: Option<Name>) -> Result<GhostId, ApiError> {
    Ok(Backend::get().results.make_ghost(source, name).await?)
}

#[server(endpoint = "get_ghost", protocol = Patient)]
pub async fn get_ghost(ghost: GhostId) -> Result<GhostPage, ApiError> {
    Ok(Backend::get().results.ghost(ghost).await?)
}

/// Sets the name that the caller's own ghost goes out under, or with none goes back to a generated one.
#[server(endpoint = "rename_ghost", protocol = Patient)]
pub async fn rename_ghost(ghost: GhostId, name: Option<Name>) -> Result<Name, ApiError> {
    Backend::get().results.rename_ghost(ghost, name).await
}

/// Starts the countdown of a race against it, or names the caller's try if one is under way.
#[server(endpoint = "race_ghost", protocol = Patient)]
pub async fn race_ghost(ghost: GhostId, name: Option<Name>) -> Result<RaceId, ApiError> {
    Ok(Backend::get().races.race_ghost(ghost, name).await?)
}

#[server(endpoint = "get_record", protocol = Patient)]
pub async fn get_record(race: RaceId) -> Result<Record, ApiError> {
    Ok(Backend::get().results.record(race).await?)
}

#[server(endpoint = "get_leaderboard", protocol = Patient)]
pub async fn get_leaderboard(board: Leaderboard) -> Result<Ranking, ApiError> {
    Ok(Backend::get().results.ranking(board).await?)
}

/// A leaderboard, with each time's day and moves and the way to its solve.
#[server(endpoint = "get_ranks", protocol = Patient)]
pub async fn get_ranks(board: Leaderboard) -> Result<Ranks, ApiError> {
    Ok(Backend::get().results.ranks(board).await?)
}

/// The solve that a row of `get_ranks` names. To race it, give `race_ghost` the same id.
#[server(endpoint = "get_best", protocol = Patient)]
pub async fn get_best(solve: GhostId) -> Result<BestSolve, ApiError> {
    Ok(Backend::get().results.best(solve).await?)
}

/// A daily board whose day is over: with no day, yesterday's.
#[server(endpoint = "get_past_daily", protocol = Patient)]
pub async fn get_past_daily(size: Size, day: Option<Day>) -> Result<PastDaily, ApiError> {
    Ok(Backend::get().results.past_daily(size, day).await?)
}

/// The player's latest races, or those that started before an instant, each with its kind.
#[server(endpoint = "get_history", protocol = Patient)]
pub async fn get_history(before: Option<Millis>) -> Result<Vec<Played>, ApiError> {
    Ok(Backend::get().players.history(before.unwrap_or(Millis::MAX)).await?)
}

#[server(endpoint = "get_profile", protocol = Patient)]
pub async fn get_profile() -> Result<Profile, ApiError> {
    Ok(Backend::get().players.profile().await?)
}

/// The player's races that started before this instant, newest first.
#[server(endpoint = "get_races", protocol = Patient)]
pub async fn get_races(before: Millis) -> Result<Vec<PastRace>, ApiError> {
    Ok(Backend::get().players.races(before).await?)
}

/// The most characters that this server allows in a name.
#[server(endpoint = "get_name_limit", protocol = Patient)]
pub async fn get_name_limit() -> Result<usize, ApiError> {
    Ok(Backend::get().players.name_limit())
}

/// Agrees to show this name on public pages, or with none takes that back.
#[server(endpoint = "publish_name", protocol = Patient)]
pub async fn publish_name(name: Option<Name>) -> Result<(), ApiError> {
    Ok(Backend::get().players.publish(name).await?)
}

/// Sets the caller's token. If they are at `race`, its revision grows, so that the others ask for it.
#[server(endpoint = "wear_token", protocol = Patient)]
pub async fn wear_token(token: Token, race: Option<RaceId>) -> Result<(), ApiError> {
    Backend::get().players.wear_token(token, race).await
}

/// The tokens that those at a race have chosen. [`Token::at_race`] makes everybody's from them.
#[server(endpoint = "get_tokens", protocol = Patient)]
pub async fn get_tokens(race: RaceId) -> Result<Vec<Worn>, ApiError> {
    Ok(Backend::get().players.tokens(race).await?)
}

/// The caller's token, if they have chosen one on any device.
#[server(endpoint = "get_own_token", protocol = Patient)]
pub async fn get_own_token() -> Result<Option<Token>, ApiError> {
    Ok(Backend::get().players.own_token().await?)
}

/// The token of a ghost's sender, if they have chosen one.
#[server(endpoint = "get_ghost_token", protocol = Patient)]
pub async fn get_ghost_token(ghost: GhostId) -> Result<Option<Token>, ApiError> {
    Ok(Backend::get().players.ghost_token(ghost).await?)
}

/// The text of a JSON file.
#[server(endpoint = "export_player", protocol = Patient)]
pub async fn export_player() -> Result<String, ApiError> {
    Ok(Backend::get().players.export().await?)
}

#[server(endpoint = "delete_player", protocol = Patient)]
pub async fn delete_player() -> Result<(), ApiError> {
    Ok(Backend::get().players.delete().await?)
}

#[server(endpoint = "offer_carry", protocol = Patient)]
pub async fn offer_carry() -> Result<Carry, ApiError> {
    Ok(Backend::get().players.offer_carry().await?)
}

#[server(endpoint = "carry_player", protocol = Patient)]
pub async fn carry_player(code: CarryCode) -> Result<(), ApiError> {
    Ok(Backend::get().players.carry(code).await?)
}

/// Says what using a code would leave behind, and uses nothing up.
#[server(endpoint = "check_carry", protocol = Patient)]
pub async fn check_carry(code: Option<CarryCode>) -> Result<CarryCheck, ApiError> {
    Ok(Backend::get().players.check_carry(code).await?)
}
