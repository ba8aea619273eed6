//! Randomness from the operating system.

use race::RaceId;
use ring::rand::{SecureRandom, SystemRandom};

/// Gives 128 bits, for seeds, links and secrets.
pub fn bits() -> u128 {
    let mut bytes = [0; 16];
    // In a static binary the getrandom crate needs /dev/urandom, while ring asks the kernel itself.
    SystemRandom::new().fill(&mut bytes).expect("the operating system has a source of randomness");
    u128::from_le_bytes(bytes)
}

/// Gives an id for a new race.
pub fn race_id() -> RaceId {
    RaceId::from_random(bits())
}
