//! HTTPS with a certificate of the server's own, which it gets and renews by ACME.
//!
//! The authority checks the name by a handshake on the game's own port, so nothing else need be open.

use std::{io, path::PathBuf, sync::Arc, time::Duration};

use futures_util::StreamExt;
use rustls_acme::{
    AcmeConfig, AcmeState, EventError, EventOk, OrderError, caches::DirCache, is_tls_alpn_challenge,
};
use tokio::{io::AsyncWriteExt, net::TcpStream, time::sleep};
use tokio_rustls::{
    LazyConfigAcceptor,
    rustls::{ClientConfig, RootCertStore, ServerConfig, crypto::ring},
    server::TlsStream,
};

/// Each wait is four times the last. That keeps within Let's Encrypt's five failures an hour.
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(3_600);

/// What to get a certificate for, and from whom.
pub struct Order {
    pub domain: String,
    /// The authority's directory.
    pub directory: String,
    /// These vouch for a private authority's own address, in place of the public roots.
    pub roots: Option<RootCertStore>,
    /// The account and the certificate are kept here.
    pub folder: PathBuf,
}

/// The server's end of a handshake.
#[derive(Clone)]
pub struct Tls {
    for_players: Arc<ServerConfig>,
    for_the_authority: Arc<ServerConfig>,
}

impl Tls {
    /// Gives the stream, unless it was the authority that came.
    pub async fn shake_hands(&self, stream: TcpStream) -> io::Result<Option<TlsStream<TcpStream>>> {
        let hello = LazyConfigAcceptor::new(Default::default(), stream).await?;
        if is_tls_alpn_challenge(&hello.client_hello()) {
            hello.into_stream(self.for_the_authority.clone()).await?.shutdown().await?;
            return Ok(None);
        }
        hello.into_stream(self.for_players.clone()).await.map(Some)
    }
}

/// A certificate that is there, or on its way, for as long as [`Certificate::keep_fresh`] runs.
pub struct Certificate {
    state: AcmeState<io::Error>,
    domain: String,
    folder: PathBuf,
}

impl Certificate {
    pub fn new(Order { domain, directory, roots, folder }: Order) -> Self {
        let mut config = AcmeConfig::new([&domain]).directory(directory).cache(DirCache::new(folder.clone()));
        if let Some(roots) = roots {
            #[expect(
                deprecated,
                reason = "ring is what the database and NATS use, and the other provider is slow to build"
            )]
            let client = ClientConfig::builder_with_provider(ring::default_provider().into())
                .with_safe_default_protocol_versions()
                .expect("ring has them")
                .with_root_certificates(roots)
                .with_no_client_auth();
            config = config.client_tls_config(Arc::new(client));
        }
        Self { state: config.state(), domain, folder }
    }

    pub fn tls(&self) -> Tls {
        Tls {
            for_players: self.state.default_rustls_config(),
            for_the_authority: self.state.challenge_rustls_config(),
        }
    }

    /// Takes up the kept certificate or orders one, and orders the next when a third of its life is left.
    pub async fn keep_fresh(mut self) {
        let (domain, folder) = (&self.domain, self.folder.display());
        let mut wait = FIRST_WAIT;
        while let Some(event) = self.state.next().await {
            match event {
                Ok(EventOk::DeployedCachedCert) => {
                    tracing::info!("the kept certificate for {domain} is in use")
                }
                Ok(EventOk::DeployedNewCert) => {
                    wait = FIRST_WAIT;
                    tracing::info!("a new certificate for {domain} is in use");
                }
                Ok(EventOk::CertCacheStore | EventOk::AccountCacheStore) => {}
                Err(error @ (EventError::Order(_) | EventError::NewCertParse(_))) => {
                    let (advice, seconds) = (advice(&error, domain), wait.as_secs());
                    tracing::error!(
                        "no certificate for {domain} yet: {advice}. The next try is in {seconds} s or more ({error})"
                    );
                    sleep(wait).await;
                    wait = LONGEST_WAIT.min(4 * wait);
                }
                Err(error) => tracing::error!("check that {folder} is whole and can be written ({error})"),
            }
        }
    }
}

fn advice(error: &EventError<io::Error, io::Error>, domain: &str) -> String {
    match error {
        EventError::Order(
            OrderError::BadAuth(_) | OrderError::BadOrder(_) | OrderError::TooManyAttemptsAuth(_),
        ) => {
            format!(
                "check that every address of {domain}, IPv6 too, leads to this machine, and that its port 443 is open \
                 to the internet, with no proxy in between"
            )
        }
        _ => "unless the authority gives a reason, check that this machine can reach it, and has the right date".into(),
    }
}
