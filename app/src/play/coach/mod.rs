//! Playing with the coach. None of it is timed or goes into the journal.

pub mod course;
mod exercise;

pub use self::exercise::{Exercise, Help};
