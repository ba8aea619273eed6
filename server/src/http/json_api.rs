//! The read-only JSON API. It needs no cookie, and any page may read it.

use std::{net::SocketAddr, sync::Arc};

use api::{ApiError, By, Leaderboard, Period};
use axum::{
    Json,
    extract::{
        ConnectInfo, Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use puzzle::{Shuffle, Size};
use race::Refusal;
use serde_json::json;

use super::{errors::refuse, site::Site};

fn answer(answer: Result<impl serde::Serialize, ApiError>) -> Response {
    let response = answer.map_or_else(refuse, |value| Json(value).into_response());
    ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], response).into_response()
}

/// Its refusal is the one that an unknown server function gets.
pub async fn unknown_path() -> Response {
    let message =
        "There is no such path. The JSON API has /api/v1/records/ID and /api/v1/leaderboard.".into();
    answer(Err::<(), _>(ApiError { message, ..Refusal::Outdated.into() }))
}

pub async fn wrong_method() -> Response {
    let error = ApiError::unreadable("the JSON API takes only GET");
    (StatusCode::METHOD_NOT_ALLOWED, answer(Err::<(), _>(error))).into_response()
}

pub async fn record(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    race: Result<Path<String>, PathRejection>,
    headers: HeaderMap,
) -> Response {
    let record = async {
        site.count_request(peer, &headers)?;
        let Path(race) = race.map_err(|_| Refusal::UnknownRace)?;
        let id = race.parse().map_err(|_| Refusal::UnknownRace)?;
        Ok(site.races.read(id).await?.record()?)
    };
    answer(record.await)
}

#[derive(serde::Deserialize)]
pub struct Choices {
    size: Option<Size>,
    shuffle: Option<Shuffle>,
    by: Option<By>,
    period: Option<Period>,
}

pub async fn leaderboard(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    choices: Result<Query<Choices>, QueryRejection>,
) -> Response {
    let ranking = async {
        site.count_request(peer, &headers)?;
        let Query(choices) = choices.map_err(|cause| ApiError::unreadable(&cause.body_text()))?;
        let leaderboard = Leaderboard {
            size: choices.size.unwrap_or_default(),
            shuffle: choices.shuffle.unwrap_or(Shuffle::Full),
            by: choices.by.unwrap_or(By::Rating),
            period: choices.period.unwrap_or(Period::All),
        };
        let ranking = site.players.ranking(leaderboard, None).await?;
        Ok(json!({ "board": leaderboard, "rows": ranking.top }))
    };
    answer(ranking.await)
}
