//! Takes connections. `axum::serve` would keep a silent one for ever.

use std::{sync::Arc, time::Duration};

use axum::{extract::ConnectInfo, http::Request, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;

use super::{router::router, site::Site};

pub async fn accept(mut listener: TcpListener, site: Arc<Site>) {
    let routes = TowerToHyperService::new(router(site.clone()));
    let mut http = http1::Builder::new();
    // This is also how long a connection may idle between requests.
    http.timer(TokioTimer::new())
        .header_read_timeout(4 * Duration::from_millis(site.gate.limits.socket_patience_ms.into()));
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A proxy's connections are everybody's, so they are not counted.
        let permit = if site.trust.is_proxy(peer.ip()) {
            None
        } else {
            let Some(permit) = site.gate.connection_permit(peer.ip().into()) else { continue };
            Some(permit)
        };
        // A move is a few bytes, and must not wait for more.
        stream.set_nodelay(true).ok();
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            let _permit = permit;
            serving.await.ok();
        });
    }
}
