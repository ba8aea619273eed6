//! The cookie that makes a browser a player.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};
use race::PlayerId;
use sha2::{Digest, Sha256};

use crate::random;

const NAME: &str = "tilerace";
/// The format's version, and then whether the secret was issued for a carry code.
const PREFIXES: [&str; 2] = ["1.", "1c."];

/// Not `Debug`, so that it cannot end up in a log.
#[derive(Clone, Copy)]
pub struct Secret {
    bits: u128,
    /// It stands for a player who began on another device.
    pub is_carried: bool,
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
        ours.find_map(|cookie| {
            let is_carried = cookie.value().starts_with(PREFIXES[1]);
            let digits = cookie
                .value()
                .strip_prefix(PREFIXES[usize::from(is_carried)])
                .filter(|digits| digits.len() == 32)?;
            Some(Self { bits: u128::from_str_radix(digits, 16).ok()?, is_carried })
        })
    }

    /// The player, unless the secret was carried.
    pub fn hash(self) -> PlayerId {
        let hash = Sha256::digest(format!("tilerace player {:032x}", self.bits));
        PlayerId(std::array::from_fn(|index| hash[index]))
    }

    pub fn set_cookie(self, is_https: bool) -> HeaderValue {
        let cookie =
            Cookie::build((NAME, format!("{}{:032x}", PREFIXES[usize::from(self.is_carried)], self.bits)))
                .path("/")
                .http_only(true)
                .same_site(SameSite::Lax)
                .secure(is_https)
                .max_age(Duration::days(365));
        cookie.to_string().parse().expect("the cookie is ASCII")
    }
}
