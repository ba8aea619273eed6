//! One player's part in a race, whether the server runs it or this device does.

pub mod check;
pub mod choices;
mod clock;
mod commentary;
mod finish;
mod firsts;
mod local;
pub mod pacers;
mod seating;
pub mod seeking;
mod session;

pub use self::{
    clock::RaceClock,
    commentary::Commentary,
    finish::OwnFinish,
    firsts::rows_first,
    local::is_unproven,
    seating::{Seating, join, record},
    session::Session,
};
