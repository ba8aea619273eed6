//! A race or a game in progress, as signals. There is no markup here.

pub mod home;
pub mod lesson;
pub mod race;
pub mod solo;
pub mod story;
pub mod warm_up;
