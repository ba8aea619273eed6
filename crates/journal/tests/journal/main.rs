//! The journal's rules.

mod files;
mod games;
mod merging;
mod sessions;

use journal::{Entry, Kind, OpenGame};
use puzzle::{Dealt, Route, Run, Seed, Shuffle, Size, method};
use race::{Millis, solo::Attempt};

const KIND: Kind = (Size::THREE, Shuffle::Quick);
/// 2027-01-15T08:00:00Z
const MORNING: Millis = 1_800_000_000_000;

fn fresh(seed: u128) -> (OpenGame, Route) {
    let game = OpenGame::fresh(Dealt { seed: Seed(seed), size: KIND.0, shuffle: KIND.1 });
    let route = method::steps(game.board(), 0).iter().flat_map(|step| step.route.iter()).collect();
    (game, route)
}

/// Makes these moves of a route, a tenth of a second apart, and gives what the last of them gave.
fn play(game: &mut OpenGame, route: &Route, moves: std::ops::Range<usize>, start: Millis) -> Option<Entry> {
    let timed = route.iter().zip((start..).step_by(100)).take(moves.end).skip(moves.start);
    timed.map(|(direction, now)| game.slide(Run::from(direction), now)).fold(None, |_, given| given)
}

fn solved(seed: u128, at: Millis) -> Entry {
    let (mut game, route) = fresh(seed);
    play(&mut game, &route, 0..route.len(), at).unwrap()
}

/// An attempt of release 0.1.0, which has no moves.
fn old(seed: u128, at: Millis, time_ms: Option<u32>) -> Entry {
    Entry::of_attempt(KIND, Attempt { at, seed: Seed(seed), time_ms, moves: 40, claim: Some(12) })
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(19);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
