//! Randomness from the operating system.

use race::RaceId;

/// Gives 128 bits, for seeds, links and secrets.
pub fn bits() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the operating system has a source of randomness");
    u128::from_le_bytes(bytes)
}

/// Gives an id for a new race.
pub fn race_id() -> RaceId {
    RaceId::from_random(bits())
}
