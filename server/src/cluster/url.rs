//! Where NATS is, and connecting to it.

use std::{fmt, io, str::FromStr, time::Duration};

use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;

/// One or more NATS servers. It displays without its password, and is not `Debug`, to stay out of logs.
#[derive(Clone)]
pub struct NatsUrl(Vec<ServerAddr>);

impl FromStr for NatsUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let server = |text: &str| {
            let address = text.trim().parse::<ServerAddr>().ok()?;
            (!address.is_websocket() && address.clone().into_inner().has_host()).then_some(address)
        };
        let servers = text.split(',').map(server).collect::<Option<_>>();
        servers
            .map(Self)
            .ok_or("give nats://HOST:PORT or tls://USER:PASSWORD@HOST:PORT, or several with commas between")
    }
}

impl fmt::Display for NatsUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places: Vec<_> =
            self.0.iter().map(|server| format!("{}:{}", server.host(), server.port())).collect();
        f.write_str(&places.join(", "))
    }
}

impl NatsUrl {
    pub(super) async fn connect(&self) -> io::Result<Client> {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match (self.0[0].username().map(decoded), self.0[0].password().map(decoded)) {
            (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
            (Some(token), None) => ConnectOptions::with_token(token),
            _ => ConnectOptions::new(),
        };
        let options = options
            .name("tilerace")
            .ping_interval(Duration::from_secs(1))
            // With no backing off, the nodes come back together, and none is taken for dead.
            .reconnect_delay_callback(|tries| Duration::from_millis(if tries > 1 { 200 } else { 0 }))
            .event_callback(async |event| match event {
                Event::Connected => tracing::info!("connected to NATS"),
                Event::ClientError(_) => {}
                event => tracing::warn!(%event, "trouble with NATS"),
            });
        let cannot = |error| io::Error::other(format!("cannot connect to NATS at {self}: {error}"));
        options.connect(&self.0[..]).await.map_err(cannot)
    }
}
