//! The cookie that makes a browser a player.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};
use race::PlayerId;
use sha2::{Digest, Sha256};

use crate::random;

/// Answers renew this cookie, so one that arrives late may put an earlier secret back into it.
const NAME: &str = "tilerace";
/// Only a change of player sets this cookie, and it is read first, so no late answer can undo the change. It is never
/// renewed, since the other holds the same secret long before it runs out.
const CHANGED_NAME: &str = "tilerace-changed";
/// A value starts with the format's version, and then a `c` if its secret was issued for a carry code.
const PREFIX: &str = "1.";
const CARRIED_PREFIX: &str = "1c.";

/// What a cookie holds. It is not `Debug`, so that it cannot end up in a log.
#[derive(Clone, Copy)]
pub struct Secret {
    bits: u128,
    /// It stands for a player who began on another device.
    pub is_carried: bool,
}

fn prefix(is_carried: bool) -> &'static str {
    if is_carried { CARRIED_PREFIX } else { PREFIX }
}

impl Secret {
    pub fn fresh() -> Self {
        Self { bits: random::bits(), is_carried: false }
    }

    pub fn carried() -> Self {
        Self { is_carried: true, ..Self::fresh() }
    }

    pub fn read(headers: &HeaderMap) -> Option<Self> {
        Self::read_named(CHANGED_NAME, headers).or_else(|| Self::read_named(NAME, headers))
    }

    fn read_named(name: &str, headers: &HeaderMap) -> Option<Self> {
        // Another site on the same host may have set cookies that are not ASCII.
        let lines =
            headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut ours = lines.flat_map(Cookie::split_parse).flatten().filter(|cookie| cookie.name() == name);
        ours.find_map(|cookie| Self::parse(cookie.value()))
    }

    fn parse(value: &str) -> Option<Self> {
        let is_carried = value.starts_with(CARRIED_PREFIX);
        let digits = value.strip_prefix(prefix(is_carried)).filter(|digits| digits.len() == 32)?;
        Some(Self { bits: u128::from_str_radix(digits, 16).ok()?, is_carried })
    }

    /// Gives the player's id, or if the secret was carried, the device's.
    pub fn hash(self) -> PlayerId {
        let hash = Sha256::digest(format!("tilerace player {:032x}", self.bits));
        PlayerId(std::array::from_fn(|index| hash[index]))
    }

    /// Has the browser keep this secret for another year.
    pub fn renew(self, answer: &mut HeaderMap, is_https: bool) {
        answer.append(header::SET_COOKIE, self.cookie(NAME, is_https));
    }

    /// Has the browser take this secret in place of its last, whatever answers are still on their way.
    pub fn change_to(self, answer: &mut HeaderMap, is_https: bool) {
        self.renew(answer, is_https);
        answer.append(header::SET_COOKIE, self.cookie(CHANGED_NAME, is_https));
    }

    fn cookie(self, name: &str, is_https: bool) -> HeaderValue {
        let cookie = Cookie::build((name, format!("{}{:032x}", prefix(self.is_carried), self.bits)))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https)
            .max_age(Duration::days(365));
        cookie.to_string().parse().expect("the cookie is ASCII")
    }
}
