//! Playing alone: one game, handed the time, and the statistics of the attempts that count.

mod attempt;
mod game;
mod statistics;

pub use attempt::{Attempt, csv};
pub use game::Game;
pub use statistics::{AVERAGES, Average, Statistics, average};

pub use crate::practice::Practice;
