//! Which handler answers which path, and the headers that every answer has.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{ConnectInfo, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::Redirect,
    routing::{any, get, post},
};
use tower_http::{
    compression::{
        CompressionLayer, Predicate,
        predicate::{NotForContentType, SizeAbove},
    },
    set_header::SetResponseHeaderLayer,
};

use super::{errors, functions, json_api, pages, site::Site, socket};

pub fn router(site: Arc<Site>) -> Router {
    // The answers in a race are smaller than this, and fit a few packets as they are.
    let is_worth_compressing = SizeAbove::new(8 << 10).and(NotForContentType::IMAGES);
    let always = |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .route("/api/{function}", post(functions::call))
        .route("/api/v1/records/{race}", get(json_api::record).fallback(json_api::wrong_method))
        .route("/api/v1/leaderboard", get(json_api::leaderboard).fallback(json_api::wrong_method))
        .route("/api/v1", any(json_api::unknown_path))
        .route("/api/v1/", any(json_api::unknown_path))
        .route("/api/v1/{*rest}", any(json_api::unknown_path))
        .layer(map_response(errors::name_damage))
        .route("/healthz", get(alive))
        .route("/readyz", get(ready))
        .layer(always(header::CACHE_CONTROL, "no-store"))
        .fallback(get(pages::serve))
        .layer(CompressionLayer::new().compress_when(is_worth_compressing))
        .route("/socket/{version}/{race}", get(socket::upgrade))
        .layer(SetResponseHeaderLayer::overriding(
            header::CONTENT_SECURITY_POLICY,
            pages::content_security_policy(),
        ))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // A race's link admits to its table, so it must not travel with a click on another link.
        .layer(always(header::REFERRER_POLICY, "same-origin"))
        .with_state(site)
}

/// What plain HTTP gets beside HTTPS. The address is the server's own, and never one that the request names.
pub fn redirects(site: String) -> Router {
    Router::new().route("/healthz", get(alive)).fallback(redirect).with_state(site)
}

async fn redirect(State(site): State<String>, uri: Uri) -> Redirect {
    let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
    Redirect::permanent(&format!("{site}{}", path.unwrap_or("/")))
}

async fn alive() -> &'static str {
    "alive\n"
}

async fn ready(
    State(site): State<Arc<Site>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> (StatusCode, String) {
    if let Err(refusal) = site.count_request(peer, &headers) {
        return (StatusCode::TOO_MANY_REQUESTS, format!("{refusal}\n"));
    }
    match site.health.check_ready().await {
        Ok(()) => (StatusCode::OK, "ready\n".into()),
        Err(why) => (StatusCode::SERVICE_UNAVAILABLE, format!("not ready: {why}\n")),
    }
}
