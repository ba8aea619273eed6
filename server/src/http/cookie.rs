//! The cookie that makes a browser a player.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};
use race::PlayerId;
use sha2::{Digest, Sha256};

use crate::random;

const NAME: &str = "tilerace";
/// The format's version.
const PREFIX: &str = "1.";

/// Not `Debug`, so that it cannot end up in a log.
#[derive(Clone, Copy)]
pub struct Secret(u128);

impl Secret {
    pub fn fresh() -> Self {
        Self(random::bits())
    }

    pub fn read(headers: &HeaderMap) -> Option<Self> {
        // Another site on the same host may have set cookies that are not ASCII.
        let lines =
            headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        lines.flat_map(Cookie::split_parse).flatten().filter(|cookie| cookie.name() == NAME).find_map(
            |cookie| {
                let digits = cookie.value().strip_prefix(PREFIX).filter(|digits| digits.len() == 32)?;
                u128::from_str_radix(digits, 16).ok().map(Self)
            },
        )
    }

    pub fn player(self) -> PlayerId {
        let hash = Sha256::digest(format!("tilerace player {:032x}", self.0));
        PlayerId(std::array::from_fn(|index| hash[index]))
    }

    pub fn set_cookie(self, is_https: bool) -> HeaderValue {
        let cookie = Cookie::build((NAME, format!("{PREFIX}{:032x}", self.0)))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https)
            .max_age(Duration::days(365));
        cookie.to_string().parse().expect("the cookie is ASCII")
    }
}
