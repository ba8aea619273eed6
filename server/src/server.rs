use std::{io, net::SocketAddr, sync::Arc};

use axum::serve::ListenerExt;
use race::Terms;
use tokio::net::TcpListener;

use crate::{
    http::{self, Links, PublicUrl, Site},
    races::Registry,
    solving::{Cache, Shelf, Solving},
};

pub struct Config {
    pub listen: SocketAddr,
    pub public_url: Option<PublicUrl>,
    /// What every race is run by, but for the settings that its host chooses.
    pub terms: Terms,
    /// Where the solver's large tables are kept. Without it, the small ones do all the work.
    pub large_tables: Option<Cache>,
}

/// A server that has its port, and answers once it is run.
pub struct Server {
    listener: TcpListener,
    links: Links,
    races: Registry,
}

impl Server {
    pub async fn bind(config: Config) -> io::Result<Self> {
        let listener = TcpListener::bind(config.listen).await?;
        let links = Links::new(config.public_url, listener.local_addr()?);
        let shelf = Arc::new(Shelf::default());
        if let Some(cache) = config.large_tables {
            let shelf = shelf.clone();
            std::thread::Builder::new()
                .name("tables".into())
                .spawn(move || shelf.stock_large(|| cache.load_or_build()))?;
        }
        Ok(Self { listener, links, races: Registry::new(config.terms, Arc::new(Solving::start(shelf))) })
    }

    /// Where a browser on this machine finds the game.
    pub fn local_url(&self) -> String {
        self.links.local()
    }

    /// Where a phone finds it, if one can.
    pub fn shared_url(&self) -> Option<String> {
        self.links.shared()
    }

    pub async fn run(self) -> io::Result<()> {
        // A move is a few bytes, and must not wait for more.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, http::router(Site { races: self.races, links: Arc::new(self.links) })).await
    }
}
