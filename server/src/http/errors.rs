//! An error as an HTTP answer.

use api::ApiError;
use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

pub fn status_of(error: &ApiError) -> StatusCode {
    StatusCode::from_u16(error.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub fn refuse(error: impl Into<ApiError>) -> Response {
    let error = error.into();
    (status_of(&error), Json(error)).into_response()
}
