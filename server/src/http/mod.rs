//! All that the server says over HTTP: pages and their assets, server functions, the JSON API, and the socket.

mod accept;
mod cookie;
mod errors;
mod functions;
mod health;
mod json_api;
mod language;
mod links;
mod metrics;
mod pages;
mod preview;
mod router;
mod shared_socket;
mod sheet;
mod shell;
mod site;
mod socket;
mod storing;
mod tls;
mod trust;
mod visitor;

pub use self::{
    accept::accept,
    health::Health,
    links::{Links, PublicUrl},
    metrics::metrics_router,
    router::{redirects, router},
    site::Site,
    tls::{Certificate, Order},
    trust::Trust,
};
