//! An error as an HTTP answer.

use api::ApiError;
use axum::{
    Json,
    body::{Body, to_bytes},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use race::Refusal;

const DAMAGED: &str = "What the server has stored for this is damaged, and cannot be read. Trying again will not \
                       help: tell whoever runs the server.";

pub fn status_of(error: &ApiError) -> StatusCode {
    StatusCode::from_u16(error.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub fn refuse(error: impl Into<ApiError>) -> Response {
    let error = error.into();
    (status_of(&error), Json(error)).into_response()
}

/// Says that stored data is damaged, where that is why a call failed. The store can give only a bare `Unreadable`,
/// whereas the error for a request that cannot be read always names its cause.
pub async fn name_damage(response: Response) -> Response {
    if response.status() != StatusCode::BAD_REQUEST {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let mut body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if serde_json::from_slice(&body).is_ok_and(|error: ApiError| error == Refusal::Unreadable.into()) {
        let error = ApiError { refusal: Some(Refusal::Unreadable), message: DAMAGED.into() };
        body = serde_json::to_vec(&error).expect("an error is plain data").into();
        parts.status = StatusCode::INTERNAL_SERVER_ERROR;
        parts.headers.remove(header::CONTENT_LENGTH);
    }
    Response::from_parts(parts, Body::from(body))
}
