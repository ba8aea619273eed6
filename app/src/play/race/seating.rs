//! Asks for a race, of the server or of this device.

use api::{ApiError, Entered, Invite};
use race::{
    MemberId, Millis, RaceId, Refusal, Settings, TableId, View,
    client::Arrival,
    record::Record,
    scene::{Scene, Screen},
};

use super::local::LocalServer;
use crate::{
    platform::{clock, document::WindowSize, random::random_bits},
    services::{
        journal::{local_races, seat},
        player::with_name,
    },
};

/// All that a [`Session`](super::Session) starts from.
#[derive(Clone)]
pub struct Seating {
    pub you: MemberId,
    pub(super) view: View,
    pub(super) scene: Scene,
    pub(super) arrival: Arrival,
    /// It is `None` if no server was reached, and the rest is from this device.
    pub invite: Option<Invite>,
}

fn arrival(server: Millis, asked: Millis) -> Arrival {
    Arrival { server, asked, answered: clock::now(), jitter: random_bits() as u8 }
}

impl Seating {
    fn without_server(you: MemberId, view: View, server: Millis) -> Self {
        Self { you, scene: Scene::around(&view), view, arrival: arrival(server, clock::now()), invite: None }
    }

    /// Takes the server's answer. If none came, the seat in the `running` race is taken up from this device, since a
    /// reload with no connection must not stop a race.
    fn of_answer(
        answer: Result<Entered, ApiError>,
        asked: Millis,
        running: Option<RaceId>,
    ) -> Result<Self, ApiError> {
        let Entered { you, scene: changes, invite, now, .. } = match answer {
            Ok(entered) => entered,
            Err(error) if error.lasting().is_some() => return Err(error),
            Err(error) => {
                let (you, view, server) = running.and_then(seat::running).ok_or(error)?;
                return Ok(Self::without_server(you, view, server));
            }
        };
        let mut scene = None;
        changes.apply_to(&mut scene);
        let scene = scene.ok_or(Refusal::Outdated)?;
        Ok(Self { you, view: scene.view(), scene, arrival: arrival(now, asked), invite: Some(invite) })
    }
}

/// How much of a race this window has room for.
pub(super) fn screen() -> Screen {
    if WindowSize::now().is_large() { Screen::Wide } else { Screen::Phone }
}

/// Makes a table with the player as its host, and names its first race.
pub async fn make_table(is_led: bool, settings: Settings) -> Result<RaceId, ApiError> {
    let entered = with_name(async |name| api::make_table(is_led, Some(settings), name, None).await).await;
    Ok(Seating::of_answer(entered, 0, None)?.view.id)
}

/// Takes a seat in a race, or a place among its watchers.
pub async fn join(id: RaceId) -> Result<Seating, ApiError> {
    if let Some(local) = LocalServer::open(id)
        && let Some(you) = local.you()
    {
        return Ok(Seating::without_server(you, local.race.view(), clock::unix()));
    }
    let asked = clock::now();
    let answer = with_name(async |name| api::enter_race(id, name, Some(screen())).await).await;
    Seating::of_answer(answer, asked, Some(id))
}

/// Does the same in the race that a table is at now.
pub async fn join_table(table: TableId) -> Result<Seating, ApiError> {
    let asked = clock::now();
    let answer = with_name(async |name| api::enter_table(table, name, Some(screen())).await).await;
    Seating::of_answer(answer, asked, seat::still_running().map(|view| view.id))
}

/// The record of a race that has ended. Of a crowd it has a few seats only, unless it must be whole.
pub async fn record(id: RaceId, must_be_whole: bool) -> Result<Record, ApiError> {
    match local_races::load(id) {
        Some(race) => Ok(race.record()?),
        None if must_be_whole => api::get_record(id).await,
        None => api::get_excerpt(id).await,
    }
}
