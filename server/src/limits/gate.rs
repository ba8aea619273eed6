//! Holds each player and address to its limits.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use race::{PlayerId, Refusal};

use super::{
    Limits,
    tally::{Permit, Tally},
};

/// An IPv4 address, or an IPv6 network of 64 bits, which is what one household is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

fn each_second(rate: NonZeroU32) -> Quota {
    const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();
    Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))
}

pub struct Gate {
    pub limits: Limits,
    requests: DefaultKeyedRateLimiter<Address>,
    codes: DefaultKeyedRateLimiter<Address>,
    races: (Tally<PlayerId>, Tally<Address>),
    sockets: (Tally<PlayerId>, Tally<Address>),
    connections: Tally<Address>,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self {
            requests: RateLimiter::keyed(each_second(limits.max_request_rate)),
            codes: RateLimiter::keyed(Quota::per_hour(limits.max_code_tries)),
            races: (Tally::new(limits.max_player_races), Tally::new(limits.max_address_races)),
            sockets: (Tally::new(limits.max_player_sockets), Tally::new(limits.max_address_sockets)),
            connections: Tally::new(limits.max_address_connections),
            limits,
        }
    }

    pub fn connect(&self, address: Address) -> Option<Permit> {
        self.connections.take(address)
    }

    pub fn request(&self, address: Address) -> Result<(), Refusal> {
        self.requests.check_key(&address).map_err(|_| Refusal::TooFast)
    }

    /// A right code counts too, or the refusals would show which ones are wrong.
    pub fn try_code(&self, address: Address) -> Result<(), Refusal> {
        self.codes.check_key(&address).map_err(|_| Refusal::TooManyCodes)
    }

    pub fn make_race(&self, player: PlayerId, address: Address) -> Result<Permit, Refusal> {
        let own = self.races.0.take(player).ok_or(Refusal::TooManyRaces)?;
        Ok(own.and(self.races.1.take(address).ok_or(Refusal::TooManyRacesHere)?))
    }

    pub fn open_socket(&self, player: PlayerId, address: Address) -> Result<Permit, Refusal> {
        let own = self.sockets.0.take(player).ok_or(Refusal::TooManySockets)?;
        Ok(own.and(self.sockets.1.take(address).ok_or(Refusal::TooManySocketsHere)?))
    }

    /// For one socket.
    pub fn messages(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(each_second(self.limits.max_message_rate))
    }

    /// Forgets addresses that have gone quiet.
    pub fn tidy(&self) {
        for limiter in [&self.requests, &self.codes] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
