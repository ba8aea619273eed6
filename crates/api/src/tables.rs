//! The server functions of tables and scenes. None of them answers with more than its caller shows.

use leptos::server;
#[cfg(feature = "ssr")]
use race::Command;
use race::{
    MemberId, Millis, Name, RaceId, Settings, TableId,
    protocol::Poll,
    record::Record,
    scene::{Changes, Held, People, PeopleQuery, Polled, Screen},
    table::{Order, TableSummary},
};
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use crate::backend::Backend;
use crate::{
    ApiError, Change, Invite,
    protocol::{Hasty, Patient},
};

/// What a player needs to sit down at a race, with the socket's second version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entered {
    pub you: MemberId,
    /// These make a scene from nothing.
    pub scene: Changes,
    /// It holds the table's link, if the race has a table.
    pub invite: Invite,
    /// The server's time.
    pub now: Millis,
}

/// Anything that somebody at a race may ask of it or of its table, but for moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    Ready(bool),
    Change(Change),
    Order(Order),
}

/// Makes a table with the caller as its host.
#[server(endpoint = "make_table", protocol = Patient)]
pub async fn make_table(
    is_led: bool,
    settings: Option<Settings>,
    name: Option<Name>,
    screen: Option<Screen>,
) -> Result<Entered, ApiError> {
    let backend = Backend::get();
    let race = backend.races.make_table(settings.unwrap_or_default(), is_led).await?;
    enter(&backend, race, name, screen).await
}

/// Enters the race that a table's link leads to now.
#[server(endpoint = "enter_table", protocol = Patient)]
pub async fn enter_table(
    table: TableId,
    name: Option<Name>,
    screen: Option<Screen>,
) -> Result<Entered, ApiError> {
    let backend = Backend::get();
    enter(&backend, backend.races.find_table(table).await?, name, screen).await
}

#[server(endpoint = "enter_race", protocol = Patient)]
pub async fn enter_race(
    race: RaceId,
    name: Option<Name>,
    screen: Option<Screen>,
) -> Result<Entered, ApiError> {
    enter(&Backend::get(), race, name, screen).await
}

#[cfg(feature = "ssr")]
async fn enter(
    backend: &Backend,
    race: RaceId,
    name: Option<Name>,
    screen: Option<Screen>,
) -> Result<Entered, ApiError> {
    let races = &backend.races;
    let (you, scene) = races.act(race, Command::Join(name), screen.unwrap_or_default()).await?;
    let invite = scene.table.map_or_else(|| races.invite(race), |table| races.invite_to_table(table.id));
    Ok(Entered { you, scene, invite, now: races.now() })
}

/// Answers with the caller's whole scene, as the act left it.
#[server(endpoint = "act_in_race", protocol = Patient)]
pub async fn act_in_race(race: RaceId, act: Act, screen: Option<Screen>) -> Result<Changes, ApiError> {
    let races = Backend::get().races;
    let screen = screen.unwrap_or_default();
    let (_you, scene) = match act {
        Act::Ready(ready) => races.act(race, Command::Ready(ready), screen).await?,
        Act::Change(change) => races.act(race, change.into(), screen).await?,
        Act::Order(order) => races.order(race, order, screen).await?,
    };
    Ok(scene)
}

/// Stands in for a socket of the second version that cannot be opened.
#[server(endpoint = "poll_scene", protocol = Hasty)]
pub async fn poll_scene(
    race: RaceId,
    poll: Poll,
    held: Option<Held>,
    screen: Option<Screen>,
) -> Result<Polled, ApiError> {
    let races = Backend::get().races;
    Ok(races.poll_scene(race, poll, held.unwrap_or_default(), screen.unwrap_or_default()).await?)
}

/// Does as `ask_rematch` does, at a table of any size. At a led table, only its host can open the next race.
#[server(endpoint = "next_race", protocol = Patient)]
pub async fn next_race(race: RaceId, name: Option<Name>) -> Result<RaceId, ApiError> {
    let races = &*Backend::get().races;
    let send = |race, command| async move {
        let (_you, scene) = races.act(race, command, Screen::Phone).await?;
        Ok(scene.race.ok_or(race::Refusal::Unavailable)?)
    };
    crate::rematch::join_next(races, race, name, send).await
}

/// A page of the people at a race that the caller has joined.
#[server(endpoint = "get_people", protocol = Patient)]
pub async fn get_people(race: RaceId, query: PeopleQuery) -> Result<People, ApiError> {
    Ok(Backend::get().races.people(race, query).await?)
}

/// The text of a CSV file, for the host alone.
#[server(endpoint = "get_sheet", protocol = Patient)]
pub async fn get_sheet(race: RaceId) -> Result<String, ApiError> {
    Ok(Backend::get().races.sheet(race).await?)
}

/// A race's record. That of a crowd is cut down to the best seats, and the caller's with its neighbours.
#[server(endpoint = "get_excerpt", protocol = Patient)]
pub async fn get_excerpt(race: RaceId) -> Result<Record, ApiError> {
    Ok(Backend::get().results.excerpt(race).await?)
}

/// The tables that the caller can come back to, latest first. It sets no cookie.
#[server(endpoint = "get_tables", protocol = Patient)]
pub async fn get_tables() -> Result<Vec<TableSummary>, ApiError> {
    Ok(Backend::get().players.tables().await?)
}
