//! What all the tables of a crowd share.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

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
    pub fn new(plan: Plan) -> Rc<Self> {
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(64).build();
        Rc::new(Self {
            plan,
            http: http.expect("it needs nothing of the system"),
            began: Instant::now(),
            is_open: Cell::new(true),
            tally: RefCell::default(),
        })
    }

    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }
}
