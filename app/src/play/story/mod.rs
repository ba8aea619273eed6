//! A race or a game that is over, gone through again: as a replay, or as a review.

mod replay;
mod review;
mod traces;

pub use self::{
    replay::{Replay, SPEEDS, START},
    review::{LISTED, Lead, Moment, Review},
    traces::{Story, Trace},
};
