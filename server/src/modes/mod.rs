//! The ways to start a race. A mode chooses the terms and the board, and from then on it is a race like any other.

mod daily;
mod ghosts;
mod home;
mod quick;
mod table;

use std::sync::Arc;

use self::{daily::DailyMode, ghosts::GhostMode, quick::QuickMode, table::TableMode};
use crate::{
    races::{RaceMaker, Registry},
    solving::Solving,
    store::Store,
};

/// Every mode of one server.
pub struct Modes {
    pub table: TableMode,
    pub quick: QuickMode,
    pub daily: DailyMode,
    pub ghosts: GhostMode,
}

impl Modes {
    pub fn new(races: &Registry, maker: &RaceMaker, store: &Store, solving: &Arc<Solving>) -> Self {
        Self {
            table: TableMode::new(races.clone(), maker.clone(), store.clone()),
            quick: QuickMode::new(races.clone(), maker.clone(), store.clone()),
            daily: DailyMode::new(races.clone(), maker.clone(), store.clone(), solving.clone()),
            ghosts: GhostMode::new(races.clone(), maker.clone(), store.clone(), solving.clone()),
        }
    }
}
