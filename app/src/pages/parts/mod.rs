//! What several pages share, and calls the server or fails a page. Plainer components are in `ui`.

mod dead_end;
mod loaded;
mod race_ghost;
mod rematch_news;
mod share;
mod warm_up;
mod ways_in;

pub use self::{
    dead_end::{DeadEnd, DeadEndPage},
    loaded::Loaded,
    race_ghost::RaceGhostButton,
    rematch_news::RematchNews,
    share::{Boast, ShareSolve},
    warm_up::WarmUpBoard,
    ways_in::{JoinByCode, RaceFriends, new_table},
};
