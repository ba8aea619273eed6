//! The server functions. Each is `POST /api/NAME` with a JSON object of its arguments. Old clients
//! stay installed, so a name and its arguments are for good.

#[cfg(feature = "ssr")]
pub mod backend;
mod error;
mod invite;

pub use error::ApiError;
pub use invite::{Invite, QrCode, Reach};
use leptos::{server, server_fn::codec::Json};
use race::{Code, Command, MemberId, Name, RaceId, Report, Settings, View};
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use crate::backend::Backend;

/// What a player needs to sit down at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joined {
    pub you: MemberId,
    pub view: View,
    pub invite: Invite,
}

/// The commands of the lobby that have no function of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rename(Name),
    Sit(bool),
    Configure(Settings),
    Remove(MemberId),
    Start,
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        match change {
            Change::Rename(name) => Self::Rename(name),
            Change::Sit(sit) => Self::Sit(sit),
            Change::Configure(settings) => Self::Configure(settings),
            Change::Remove(seat) => Self::Remove(seat),
            Change::Start => Self::Start,
        }
    }
}

/// Makes a race with the caller as its host.
#[server(endpoint = "make_race", input = Json)]
pub async fn make_race(settings: Option<Settings>, name: Option<Name>) -> Result<Joined, ApiError> {
    let backend = Backend::get();
    let race = backend.races.make(settings.unwrap_or_default()).await?;
    backend.join(race, name).await
}

/// The race that a table with this short code is at now.
#[server(endpoint = "find_race", input = Json)]
pub async fn find_race(code: Code) -> Result<RaceId, ApiError> {
    Ok(Backend::get().races.find(code).await?)
}

#[server(endpoint = "join_race", input = Json)]
pub async fn join_race(race: RaceId, name: Option<Name>) -> Result<Joined, ApiError> {
    Backend::get().join(race, name).await
}

#[server(endpoint = "ready_race", input = Json)]
pub async fn ready_race(race: RaceId, ready: bool) -> Result<View, ApiError> {
    Backend::get().command(race, Command::Ready(ready)).await
}

#[server(endpoint = "change_race", input = Json)]
pub async fn change_race(race: RaceId, change: Change) -> Result<View, ApiError> {
    Backend::get().command(race, change.into()).await
}

/// Takes moves just as the socket does.
#[server(endpoint = "submit_result", input = Json)]
pub async fn submit_result(race: RaceId, report: Report) -> Result<View, ApiError> {
    Backend::get().command(race, Command::Report(report)).await
}

/// Names the race that the table is at now, and opens a rematch first if that one has ended.
#[server(endpoint = "ask_rematch", input = Json)]
pub async fn ask_rematch(race: RaceId, name: Option<Name>) -> Result<RaceId, ApiError> {
    let backend = Backend::get();
    let view = backend.command(race, Command::Rematch(backend.races.fresh_id())).await?;
    let current = backend.races.find(view.code).await?;
    if backend.command(current, Command::Join(name)).await?.results().is_some() {
        backend.command(current, Command::Rematch(backend.races.fresh_id())).await?;
    }
    Ok(backend.races.find(view.code).await?)
}
