//! A race or a game in progress, as signals. There is no markup here.

pub mod coach;
pub mod home;
pub mod race;
pub mod solo;
pub mod story;
pub mod warm_up;
