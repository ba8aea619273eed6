//! The cookie that makes a browser a player.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};
use race::PlayerId;
use sha2::{Digest, Sha256};

use crate::random;

const NAME: &str = "tilerace";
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
        // Another site on the same host may have set cookies that are not ASCII.
        let lines =
            headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        let mut ours = lines.flat_map(Cookie::split_parse).flatten().filter(|cookie| cookie.name() == NAME);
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

    pub fn set_cookie(self, is_https: bool) -> HeaderValue {
        let cookie = Cookie::build((NAME, format!("{}{:032x}", prefix(self.is_carried), self.bits)))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https)
            .max_age(Duration::days(365));
        cookie.to_string().parse().expect("the cookie is ASCII")
    }
}
