//! Runs the server functions, with the player's cookie and real statuses.

use std::sync::Arc;

use api::{
    ApiError, Invite,
    backend::{Backend, Caller},
};
use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use leptos::prelude::provide_context;
use race::{PlayerId, RaceId};
use url::Url;

use super::{Links, Site, cookie::Secret, links::page_origin};

/// Holds the longest log that a seat may have.
const MOST_BODY_BYTES: usize = 1 << 20;

struct Visitor {
    player: PlayerId,
    page: Option<Url>,
    links: Arc<Links>,
}

impl Caller for Visitor {
    fn player(&self) -> PlayerId {
        self.player
    }

    fn invite(&self, race: RaceId) -> Invite {
        self.links.invite(self.page.as_ref(), race)
    }
}

fn refuse(status: StatusCode, cause: &str) -> Response {
    (status, Json(ApiError::unreadable(cause))).into_response()
}

pub async fn call(State(site): State<Site>, request: Request) -> Response {
    // No form on another site can send this type, so none can replace a player's cookie.
    if !request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"application/json"))
    {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, "its Content-Type must be application/json");
    }
    let secret = Secret::read(request.headers()).unwrap_or_else(Secret::fresh);
    let page = page_origin(request.headers());
    let is_https = page.as_ref().is_some_and(|page| page.scheme() == "https");
    let caller = Arc::new(Visitor { player: secret.player(), page, links: site.links });
    let mut response = run(Backend { races: Arc::new(site.races), caller }, request).await;
    response.headers_mut().insert(header::SET_COOKIE, secret.set_cookie(is_https));
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn run(backend: Backend, request: Request) -> Response {
    let (mut parts, body) = request.into_parts();
    if !leptos::server_fn::axum::server_fn_paths().any(|(path, _)| path == parts.uri.path()) {
        return refuse(StatusCode::NOT_FOUND, "there is no such server function");
    }
    let Ok(body) = to_bytes(body, MOST_BODY_BYTES).await else {
        return refuse(StatusCode::PAYLOAD_TOO_LARGE, "it is larger than 1 MiB");
    };
    // Leptos would answer a request that accepts HTML with a redirect.
    parts.headers.remove(header::ACCEPT);
    let request = Request::from_parts(parts, Body::from(body));
    let response =
        leptos_axum::handle_server_fns_with_context(move || provide_context(backend.clone()), request);
    with_real_status(response.await.into_response()).await
}

/// Leptos gives every error the status 500.
async fn with_real_status(response: Response) -> Response {
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if let Ok(error) = serde_json::from_slice::<ApiError>(&body) {
        parts.status = StatusCode::from_u16(error.status()).unwrap_or(parts.status);
    }
    Response::from_parts(parts, body.into())
}
