//! What a request's headers are believed about: the page that it came from, and its address.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use ipnet::IpNet;
use race::Refusal;
use url::{Position, Url};

use super::links::PublicUrl;
use crate::limits::Address;

/// Whom the server believes, and whose pages it answers.
#[derive(Clone, Default)]
pub struct Trust {
    /// Pages at these origins may call the server, beside those at the host that a request names.
    pub origins: Vec<PublicUrl>,
    /// The `X-Forwarded-For` and `X-Forwarded-Host` of these proxies are true.
    pub proxies: Vec<IpNet>,
}

impl Trust {
    pub(super) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&ip.to_canonical()))
    }

    /// Finds the client's address.
    ///
    /// Each proxy adds its client to the end of the list, and what comes before the first of ours may be forged.
    pub fn address(&self, peer: SocketAddr, headers: &HeaderMap) -> Address {
        let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
        let read =
            |text: &str| text.parse().ok().or_else(|| text.parse().ok().map(|both: SocketAddr| both.ip()));
        let mut forwarded = lists.flat_map(|list| list.split(',')).rev().map_while(|text| read(text.trim()));
        let mut ip = peer.ip();
        while let Some(client) = forwarded.next().filter(|_| self.is_proxy(ip)) {
            ip = client;
        }
        ip.into()
    }

    /// Refuses a request from another site's page.
    ///
    /// A browser always names the page, so a request that names none is from a program, with its own cookie.
    pub fn check_origin(&self, peer: SocketAddr, headers: &HeaderMap) -> Result<(), Refusal> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin =
            origin.to_str().ok().and_then(|text| Url::parse(text).ok()).ok_or(Refusal::ForeignOrigin)?;
        let forwarded = headers.get("x-forwarded-host").filter(|_| self.is_proxy(peer.ip()));
        let authority = |url: &Url| url[Position::BeforeHost..Position::AfterPort].to_owned();
        let is_at = |host: &str| {
            Url::parse(&format!("{}://{host}", origin.scheme()))
                .is_ok_and(|url| authority(&url) == authority(&origin))
        };
        let mut hosts =
            headers.get(header::HOST).into_iter().chain(forwarded).filter_map(|host| host.to_str().ok());
        let is_ours = hosts.any(is_at) || self.origins.iter().any(|allowed| allowed.is_origin_of(&origin));
        if is_ours { Ok(()) } else { Err(Refusal::ForeignOrigin) }
    }
}
