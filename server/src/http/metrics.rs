//! What a monitor asks.

use std::{io, sync::Arc};

use axum::{Router, http::header, routing::get};
use metrics::gauge;
use metrics_exporter_prometheus::PrometheusBuilder;

use crate::{limits::Gate, races::Registry, solving::Solving};

/// Serve this on a listener of its own, so that no proxy's rule has to keep it private.
pub fn metrics_router(races: Registry, gate: Arc<Gate>, solving: Arc<Solving>) -> io::Result<Router> {
    let recorder = PrometheusBuilder::new().install_recorder().map_err(io::Error::other)?;
    let scrape = move || {
        gauge!("tilerace_races").set(races.count() as f64);
        gauge!("tilerace_sockets").set(gate.sockets() as f64);
        gauge!("tilerace_solver_jobs").set(solving.jobs() as f64);
        gauge!("tilerace_lag_seconds").set(gate.lag());
        gauge!("tilerace_overloaded").set(u8::from(gate.check_can_seat_more().is_err()));
        std::future::ready(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], recorder.render()))
    };
    Ok(Router::new().route("/metrics", get(scrape)))
}
