//! Takes connections. `axum::serve` would keep a silent one for ever.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::ConnectInfo,
    http::{HeaderValue, Request},
    serve::Listener,
};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    time::timeout,
};

use super::{site::Site, tls::Tls};

/// A proxy keeps idle connections to use again, and answers 502 if we close one as it does so. This outlasts the
/// longest that the common ones wait, which is ten minutes.
const PROXY_IDLE: Duration = Duration::from_secs(15 * 60);

/// One client, and how to answer it.
struct Connection {
    peer: SocketAddr,
    routes: TowerToHyperService<Router>,
    /// How long it may take over a handshake or a request's head, or idle between requests.
    patience: Duration,
    is_secure: bool,
}

impl Connection {
    async fn serve(self, stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static) {
        let service = service_fn(|mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(self.peer));
            if self.is_secure {
                request.headers_mut().insert("x-forwarded-proto", HeaderValue::from_static("https"));
            }
            self.routes.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.patience);
        http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
    }
}

/// Answers all who come to `listener` with `routes`, over TLS if there is any.
pub async fn accept(mut listener: TcpListener, site: Arc<Site>, routes: Router, tls: Option<Tls>) {
    let routes = TowerToHyperService::new(routes);
    let client_patience = 4 * Duration::from_millis(site.gate.limits.socket_patience_ms.into());
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A proxy's connections are everybody's, so they are not counted.
        let (permit, patience) = if site.trust.is_proxy(peer.ip()) {
            (None, client_patience.max(PROXY_IDLE))
        } else {
            let Some(permit) = site.gate.connection_permit(peer.ip().into()) else { continue };
            (Some(permit), client_patience)
        };
        // A move is a few bytes, and must not wait for more.
        stream.set_nodelay(true).ok();
        let connection = Connection { peer, routes: routes.clone(), patience, is_secure: tls.is_some() };
        match tls.clone() {
            None => tokio::spawn(async move {
                let _permit = permit;
                connection.serve(stream).await;
            }),
            Some(tls) => tokio::spawn(async move {
                let _permit = permit;
                if let Ok(Ok(Some(stream))) = timeout(patience, tls.shake_hands(stream)).await {
                    connection.serve(stream).await;
                }
            }),
        };
    }
}
