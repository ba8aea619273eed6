//! A player's past races, each with what kind of race it was.

#![warn(missing_docs)]

use race::Day;
use serde::{Deserialize, Serialize};

use crate::PastRace;

/// A race in the player's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// What their seat did. A daily board is raced alone, so its place here is always the first of one.
    pub past: PastRace,
    /// What kind of race it was.
    pub mode: Mode,
}

/// The kinds of race, as a player tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// A table with other people at it.
    Friends,
    /// A table at which every rival was a pacer.
    Computer,
    /// A quick match.
    Quick,
    /// A try against a ghost.
    Challenge,
    /// The first attempt at a daily board.
    Daily {
        /// The day whose board it was.
        day: Day,
        /// Its rank in that day's ranking, if it is in it.
        rank: Option<u32>,
        /// How many are in that ranking.
        ranked: u32,
    },
    /// A later attempt at a daily board, which has no place.
    DailyPractice,
}
