//! Asks for a race, of the server or of this device.

use api::{ApiError, Invite, Joined};
use race::{MemberId, RaceId, View, client::Arrival, record::Record};

use super::local::LocalServer;
use crate::{
    platform::{clock, random::random_bits},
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
    pub(super) arrival: Arrival,
    /// It is `None` if no server was reached, and the rest is from this device.
    pub invite: Option<Invite>,
}

impl Seating {
    fn without_server(you: MemberId, view: View, server: race::Millis) -> Self {
        let now = clock::now();
        let arrival = Arrival { server, asked: now, answered: now, jitter: random_bits() as u8 };
        Self { you, view, arrival, invite: None }
    }
}

/// Takes a seat in a race, or a place among its watchers.
pub async fn join(id: RaceId) -> Result<Seating, ApiError> {
    if let Some(local) = LocalServer::open(id)
        && let Some(you) = local.you()
    {
        return Ok(Seating::without_server(you, local.race.view(), clock::unix()));
    }
    let asked = clock::now();
    match with_name(async |name| api::join_race(id, name).await).await {
        Ok(Joined { you, view, invite, now: server }) => {
            let arrival = Arrival { server, asked, answered: clock::now(), jitter: random_bits() as u8 };
            Ok(Seating { you, view, arrival, invite: Some(invite) })
        }
        Err(error) if error.lasting().is_some() => Err(error),
        // A reload with no connection must not stop a race.
        Err(error) => {
            let (you, view, server) = seat::running(id).ok_or(error)?;
            Ok(Seating::without_server(you, view, server))
        }
    }
}

/// The record of a race that has ended.
pub async fn record(id: RaceId) -> Result<Record, ApiError> {
    match local_races::load(id) {
        Some(race) => Ok(race.record()?),
        None => api::get_record(id).await,
    }
}
