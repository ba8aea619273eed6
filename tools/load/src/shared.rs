//! What all the tables of a crowd share.

use std::cell::{Cell, RefCell};

use race::Millis;
use tokio::time::Instant;

use crate::{plan::Plan, tally::Tally};

pub struct Shared {
    pub plan: Plan,
    pub http: reqwest::Client,
    pub began: Instant,
    /// The tables start new races for as long as this holds.
    pub is_open: Cell<bool>,
    pub tally: RefCell<Tally>,
}

impl Shared {
    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }
}
