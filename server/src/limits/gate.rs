//! Holds each player and address to its limits.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use race::{PlayerId, Refusal};

use super::{
    Limits,
    lag::LagMonitor,
    storage::StorageLimit,
    tally::{Permit, Tally},
};
use crate::clock;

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
    pub storage: StorageLimit<Address>,
    requests: DefaultKeyedRateLimiter<Address>,
    codes: DefaultKeyedRateLimiter<Address>,
    player_races: Tally<PlayerId>,
    address_races: Tally<Address>,
    player_sockets: Tally<PlayerId>,
    address_sockets: Tally<Address>,
    connections: Tally<Address>,
    /// This has a clone for each open socket.
    all_sockets: Arc<()>,
    lag: LagMonitor,
}

impl Gate {
    pub fn new(limits: Limits, storage_kib: u32) -> Self {
        Self {
            storage: StorageLimit::new(storage_kib),
            requests: RateLimiter::keyed(each_second(limits.max_request_rate)),
            codes: RateLimiter::keyed(Quota::per_hour(limits.max_code_tries)),
            player_races: Tally::new(limits.max_player_races),
            address_races: Tally::new(limits.max_address_races),
            player_sockets: Tally::new(limits.max_player_sockets),
            address_sockets: Tally::new(limits.max_address_sockets),
            connections: Tally::new(limits.max_address_connections),
            all_sockets: Arc::default(),
            lag: LagMonitor::default(),
            limits,
        }
    }

    pub fn connection_permit(&self, address: Address) -> Option<Permit> {
        self.connections.take(address)
    }

    pub fn count_request(&self, address: Address) -> Result<(), Refusal> {
        self.requests.check_key(&address).map_err(|_| Refusal::TooFast)
    }

    /// A right code counts too, or the refusals would show which ones are wrong.
    pub fn count_code_try(&self, address: Address) -> Result<(), Refusal> {
        self.codes.check_key(&address).map_err(|_| Refusal::TooManyCodes)
    }

    pub fn race_permit(&self, player: PlayerId, address: Address) -> Result<Permit, Refusal> {
        let own = self.player_races.take(player).ok_or(Refusal::TooManyRaces)?;
        Ok(own.and(self.address_races.take(address).ok_or(Refusal::TooManyRacesHere)?))
    }

    pub fn socket_permit(&self, player: PlayerId, address: Address) -> Result<Permit, Refusal> {
        let own = self.player_sockets.take(player).ok_or(Refusal::TooManySockets)?;
        Ok(own.and(self.address_sockets.take(address).ok_or(Refusal::TooManySocketsHere)?))
    }

    /// Counts one more socket, for as long as what it gives is held.
    pub fn count_socket(&self) -> impl Send + use<> {
        self.all_sockets.clone()
    }

    pub fn sockets(&self) -> usize {
        Arc::strong_count(&self.all_sockets) - 1
    }

    /// Says how late the server's tasks get their turns.
    pub fn lag(&self) -> Duration {
        self.lag.lag()
    }

    /// Measures that lag for ever. Run it as a task of its own.
    pub async fn watch_lag(&self) {
        self.lag.watch(Duration::from_millis(self.limits.max_lag_ms.into())).await;
    }

    pub fn check_keeps_up(&self) -> Result<(), Refusal> {
        if self.lag.is_overloaded() {
            return Err(Refusal::ServerFull);
        }
        Ok(())
    }

    pub fn check_can_seat_more(&self) -> Result<(), Refusal> {
        if self.sockets() >= self.limits.max_sockets {
            return Err(Refusal::ServerFull);
        }
        self.check_keeps_up()
    }

    /// Makes the rate limit of one socket.
    pub fn message_limiter(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(each_second(self.limits.max_message_rate))
    }

    /// Call this now and then, or every address that ever came would stay in memory.
    pub fn forget_quiet_addresses(&self) {
        self.storage.forget_quiet_keys(clock::now());
        for limiter in [&self.requests, &self.codes] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
