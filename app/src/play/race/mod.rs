//! One player's part in a race, whether the server runs it or this device does.

pub mod check;
pub mod choices;
mod clock;
mod commentary;
mod featured;
mod finish;
mod firsts;
mod local;
pub mod pacers;
pub mod pages;
mod seating;
pub mod seeking;
mod session;

pub use self::{
    clock::RaceClock,
    commentary::Commentary,
    featured::featured,
    finish::OwnFinish,
    firsts::rows_first,
    local::is_unproven,
    seating::{Seating, join, join_table, make_table, record},
    session::Session,
};
