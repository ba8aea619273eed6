//! Runs the server functions, with the player's cookie and real statuses.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use api::{
    ApiError,
    backend::{Backend, OnError},
};
use axum::{
    Json,
    body::{Body, Bytes, to_bytes},
    extract::{ConnectInfo, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use leptos::prelude::{expect_context, provide_context};
use leptos_axum::ResponseOptions;
use race::Refusal;
use tokio::time::timeout;

use super::{
    cookie::Secret,
    errors::{refuse, status_of},
    links::page_origin,
    site::Site,
    storing::Storing,
    visitor::Visitor,
};

/// A body may take this long to arrive.
const PATIENCE: Duration = Duration::from_secs(30);

pub async fn call(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    // No form on another site can send this type, so none can replace a player's cookie.
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"application/json")) {
        let error = ApiError::unreadable("its Content-Type must be application/json");
        return (StatusCode::UNSUPPORTED_MEDIA_TYPE, Json(error)).into_response();
    }
    let response = call_as_player(site, peer, request).await.unwrap_or_else(refuse);
    metrics::counter!("tilerace_calls_total", "status" => response.status().as_str().to_owned()).increment(1);
    response
}

async fn call_as_player(site: Arc<Site>, peer: SocketAddr, request: Request) -> Result<Response, ApiError> {
    let (mut parts, body) = request.into_parts();
    let address = site.admit(peer, &parts.headers)?;
    if !leptos::server_fn::axum::server_fn_paths().any(|(path, _)| path == parts.uri.path()) {
        let message = "There is no such server function. If this is a page, reload it.".into();
        return Err(ApiError { message, ..Refusal::Outdated.into() });
    }
    let body = read_body(body, site.gate.limits.max_body_bytes as usize).await?;

    // A poll stands in for a socket, so it neither makes a player nor renews one.
    let is_poll = matches!(parts.uri.path(), "/api/poll_race" | "/api/poll_scene");
    // These are asked beside other calls, so a cookie in their answer could replace the one that another has set.
    let is_unbidden = matches!(
        parts.uri.path(),
        "/api/get_home"
            | "/api/get_tables"
            | "/api/get_keeping"
            | "/api/get_privacy"
            | "/api/trade_entries"
            | "/api/get_tokens"
            | "/api/get_ghost_token"
            | "/api/get_own_token"
    );
    let sent = Secret::read(&parts.headers);
    if is_poll && sent.is_none() {
        return Err(Refusal::NoCookie.into());
    }
    let secret = sent.unwrap_or_else(Secret::fresh);
    let player = site.player(secret).await?;
    let origin = page_origin(&parts.headers);
    let is_https = origin.as_ref().is_some_and(|origin| origin.scheme() == "https");
    let storing = Storing::new(site.store.clone(), site.gate.clone(), player, address, sent.is_some());
    let visitor = Arc::new(Visitor { site, storing, player, address, origin, new_secret: OnceLock::new() });

    // Leptos would answer a request that accepts HTML with a redirect.
    parts.headers.remove(header::ACCEPT);
    let mut response = run_function(visitor.clone(), Request::from_parts(parts, Body::from(body))).await;
    if let Some(error) = visitor.storing.error() {
        response = refuse(error);
    }
    // A refusal renews nothing, since it may answer the second use of a code that has just changed the player.
    let renews = !is_poll && response.status().is_success();
    if let Some(new_secret) = visitor.new_secret.get() {
        new_secret.change_to(response.headers_mut(), is_https);
    } else if !is_unbidden && (renews || sent.is_none()) {
        secret.renew(response.headers_mut(), is_https);
    }
    Ok(response)
}

async fn read_body(body: Body, most_bytes: usize) -> Result<Bytes, ApiError> {
    let read = timeout(PATIENCE, to_bytes(body, most_bytes)).await.map_err(|_| Refusal::Unavailable)?;
    read.map_err(|_| ApiError {
        message: format!("The request is larger than the limit of {most_bytes} bytes."),
        ..Refusal::TooLarge.into()
    })
}

async fn run_function(visitor: Arc<Visitor>, request: Request) -> Response {
    let backend = Backend { races: visitor.clone(), players: visitor.clone(), results: visitor };
    let provide = move || {
        provide_context(backend.clone());
        provide_context(OnError(set_status));
    };
    leptos_axum::handle_server_fns_with_context(provide, request).await.into_response()
}

/// Leptos would give every error the status 500.
fn set_status(error: &ApiError) {
    expect_context::<ResponseOptions>().set_status(status_of(error));
}
