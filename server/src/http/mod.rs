//! The routes: pages and their assets, server functions, and the socket.

mod cookie;
mod functions;
mod links;
mod pages;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    http::{HeaderValue, header},
    routing::{get, post},
};
use race::protocol::SOCKET_PATH;
use tower_http::{compression::CompressionLayer, set_header::SetResponseHeaderLayer};

pub use self::links::{Links, PublicUrl};
use crate::races::Registry;

#[derive(Clone)]
pub struct Site {
    pub races: Registry,
    pub links: Arc<Links>,
}

pub fn router(site: Site) -> Router {
    let always = SetResponseHeaderLayer::overriding;
    Router::new()
        .route("/api/{function}", post(functions::call))
        .fallback(get(pages::serve))
        .layer(CompressionLayer::new())
        .route(&format!("{SOCKET_PATH}/{{race}}"), get(socket::upgrade))
        .layer(always(header::CONTENT_SECURITY_POLICY, pages::content_security_policy()))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")))
        // A race's link admits to its table, so it must not travel with a click on another link.
        .layer(always(header::REFERRER_POLICY, HeaderValue::from_static("same-origin")))
        .with_state(site)
}
