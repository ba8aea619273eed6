//! Takes connections. `axum::serve` would keep a silent one for ever.

use std::time::Duration;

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

use super::{Site, router};

pub async fn accept(mut listener: TcpListener, site: Site) {
    let (gate, trust) = (site.races.gate.clone(), site.trust.clone());
    let routes = TowerToHyperService::new(router(site));
    let mut http = http1::Builder::new();
    // This is also how long a connection may idle between requests.
    http.timer(TokioTimer::new())
        .header_read_timeout(4 * Duration::from_millis(gate.limits.socket_patience_ms.into()));
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A proxy's connections are everybody's.
        let permit = (!trust.is_proxy(peer.ip())).then(|| gate.connect(peer.ip().into()));
        if matches!(permit, Some(None)) {
            continue;
        }
        // A move is a few bytes, and must not wait for more.
        stream.set_nodelay(true).ok();
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move { drop((serving.await, permit)) });
    }
}
