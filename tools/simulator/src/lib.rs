//! Runs the real [`race::Sitting`] and the real [`race::client::Client`] in virtual time. One seed
//! decides everything, so a failure can be replayed: `scripts/bench simulate --from SEED --races 1`.

#![warn(missing_docs)]

mod checks;
mod evening;
mod network;
mod packet;
mod phone;
mod plan;
mod server;
mod stored;
mod world;

use std::panic::UnwindSafe;

use race::Millis;

use crate::{plan::Plan, stored::Stored, world::World};

/// Plays one race with every kind of trouble, and says what went wrong, if anything did.
pub fn simulate(seed: u64) -> Result<(), String> {
    replayable(seed, || {
        let plan = Plan::troubled(seed);
        checks::check(&plan, &World::play(&plan, Stored::first_lobby(&plan))?)
    })
}

/// Plays a series of such races at one table, led or open. No host may be usurped, and no point lost.
pub fn simulate_evening(seed: u64) -> Result<(), String> {
    replayable(seed, || evening::play(seed))
}

fn replayable(seed: u64, play: impl FnOnce() -> Result<(), String> + UnwindSafe) -> Result<(), String> {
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
    let world =
        World::play(&plan, Stored::first_lobby(&plan)).map_err(|fault| format!("seed {seed}: {fault}"))?;
    let turned = || world.phones.iter().filter_map(|phone| phone.turned_at);
    let results = world.results();
    let winners: Vec<u32> =
        results.standings.iter().filter(|line| line.place == Some(1)).map(|line| line.seat.0).collect();
    Ok(Fairness {
        go_skew_ms: turned().max().unwrap_or(0) - turned().min().unwrap_or(0),
        faster_hand_won: winners == [0],
    })
}
