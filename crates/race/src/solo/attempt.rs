use puzzle::{Dealt, Seed, Shuffle, Size};
use serde::{Deserialize, Serialize};

use crate::Millis;

/// A game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The instant of the first move, in Unix milliseconds.
    pub at: Millis,
    /// With the size and shuffle that the attempt is filed under, it gives the board.
    pub seed: Seed,
    /// The time from the first move to the last, or `None` if the game was dropped.
    pub time_ms: Option<u32>,
    /// How many moves were made, to the finish or until it was dropped.
    pub moves: u32,
    /// The board's Fewest or Par, if that was known by the end.
    pub claim: Option<u32>,
}

/// Attempts of one size and shuffle, for a spreadsheet. No cell holds anything that a player typed.
pub fn csv(size: Size, shuffle: Shuffle, attempts: &[Attempt], date: impl Fn(Millis) -> String) -> String {
    let or_empty = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let row = |attempt: &Attempt| {
        let board = Dealt { seed: attempt.seed, size, shuffle }.board();
        let (fewest, par) = if size.has_fewest() { (attempt.claim, None) } else { (None, attempt.claim) };
        let finished = attempt.time_ms.is_some();
        let time = or_empty(attempt.time_ms);
        let date = date(attempt.at);
        let side = size.side();
        let Attempt { moves, seed, .. } = attempt;
        let shuffle = shuffle.key();
        format!(
            "{date},{side},{shuffle},{finished},{time},{moves},{},{},{board},{seed}\r\n",
            or_empty(fewest),
            or_empty(par)
        )
    };
    let header = "date,size,shuffle,finished,time_ms,moves,fewest,par,board,seed\r\n".to_owned();
    [header].into_iter().chain(attempts.iter().map(row)).collect()
}
