//! Runs the real [`race::Race`] and the real [`race::client::Client`] in virtual time. One seed
//! decides everything, so a failure can be replayed: `scripts/bench simulate --from SEED --races 1`.

#![warn(missing_docs)]

mod checks;
mod network;
mod packet;
mod phone;
mod plan;
mod server;
mod world;

use race::Millis;

use crate::{plan::Plan, world::World};

/// Plays one race with every kind of trouble, and says what went wrong, if anything did.
pub fn simulate(seed: u64) -> Result<(), String> {
    let play = || {
        let plan = Plan::troubled(seed);
        checks::check(&plan, &World::play(&plan)?)
    };
    let outcome = std::panic::catch_unwind(play).unwrap_or_else(|_| Err("it panicked".into()));
    outcome.map_err(|fault| format!("seed {seed}: {fault}"))
}

/// How fair one simulated race was.
pub struct Fairness {
    /// The last board turned face up this long after the first.
    pub go_skew_ms: Millis,
    /// Whether the hand that was 50 ms faster took first place alone.
    pub faster_hand_won: bool,
}

/// Plays a table of ten with nothing but delay, where one hand is 50 ms faster than all the others.
pub fn fairness(seed: u64, is_symmetric: bool) -> Result<Fairness, String> {
    let plan = Plan::delayed(seed, is_symmetric);
    let world = World::play(&plan).map_err(|fault| format!("seed {seed}: {fault}"))?;
    let turned = || world.phones.iter().filter_map(|phone| phone.turned_at);
    let results = world.results();
    let winners: Vec<u32> =
        results.standings.iter().filter(|line| line.place == Some(1)).map(|line| line.seat.0).collect();
    Ok(Fairness {
        go_skew_ms: turned().max().unwrap_or(0) - turned().min().unwrap_or(0),
        faster_hand_won: winners == [0],
    })
}
