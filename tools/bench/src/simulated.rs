//! The simulator, at length.

use serde_json::{Value, json};

use crate::Failure;

pub fn simulate(from: u64, races: u64, evenings: bool) -> Result<Value, Failure> {
    let play = if evenings { simulator::simulate_evening } else { simulator::simulate };
    let faults = (from..from.saturating_add(races)).filter_map(|seed| play(seed).err());
    match faults.inspect(|fault| eprintln!("{fault}")).count() {
        0 => Ok(json!({ "races": races, "failed": 0 })),
        failed => Err(format!("{failed} of {races} failed: replay one with --races 1 --from SEED").into()),
    }
}

pub fn fairness(races: u64) -> Result<Value, Failure> {
    let play = |is_symmetric| {
        (0..races).map(|seed| simulator::fairness(seed, is_symmetric)).collect::<Result<Vec<_>, _>>()
    };
    let (even, uneven) = (play(true)?, play(false)?);
    let mut skews: Vec<i64> = even.iter().map(|race| race.go_skew_ms).collect();
    skews.sort_unstable();
    let [wins_even, wins_uneven] = [even, uneven]
        .map(|all| all.iter().filter(|race| race.faster_hand_won).count() as f64 / races as f64);
    Ok(json!({
        "races": races,
        "go_skew_p99_ms": skews[(skews.len() * 99).div_ceil(100) - 1],
        "go_skew_worst_ms": skews.last(),
        "faster_hand_wins": wins_even.min(wins_uneven),
        "faster_hand_wins_symmetric": wins_even,
        "faster_hand_wins_asymmetric": wins_uneven,
    }))
}
