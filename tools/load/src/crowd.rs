use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use futures_util::{StreamExt, stream};
use race::Millis;
use tokio::{task::JoinSet, time::Instant};

use crate::{
    Tally,
    table::{self, Evening},
};

#[derive(Clone)]
pub struct Plan {
    pub url: String,
    pub tables: usize,
    pub table_seats: usize,
    /// The time between a seat's moves.
    pub move_ms: u32,
    /// The tables start one by one over this long, so that their races do not all end together.
    pub ramp: Duration,
}

/// What all the tables share.
pub(crate) struct Hall {
    pub plan: Plan,
    pub http: reqwest::Client,
    pub began: Instant,
    pub is_open: Cell<bool>,
    pub tally: RefCell<Tally>,
}

impl Hall {
    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }
}

pub struct Crowd {
    hall: Rc<Hall>,
    tables: JoinSet<Evening>,
    evenings: Vec<Evening>,
}

impl Crowd {
    pub fn start(plan: Plan) -> Self {
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(64).build();
        let hall = Rc::new(Hall {
            plan,
            http: http.expect("it needs nothing of the system"),
            began: Instant::now(),
            is_open: Cell::new(true),
            tally: RefCell::default(),
        });
        let mut tables = JoinSet::new();
        for nth in 0..hall.plan.tables {
            tables.spawn_local(table::play(hall.clone(), nth));
        }
        Self { hall, tables, evenings: Vec::new() }
    }

    pub fn tally<T>(&self, read: impl FnOnce(&mut Tally) -> T) -> T {
        read(&mut self.hall.tally.borrow_mut())
    }

    /// Lets every race end, and starts no more. Gives the seats at tables that were never turned away.
    pub async fn finish(&mut self) -> usize {
        self.hall.is_open.set(false);
        self.evenings = std::mem::take(&mut self.tables).join_all().await;
        self.evenings.iter().filter(|evening| evening.was_whole()).count() * self.hall.plan.table_seats
    }

    /// Holds what the server has stored against what the seats were shown.
    pub async fn audit(&self) {
        stream::iter(&self.evenings).for_each_concurrent(8, |evening| evening.audit(&self.hall)).await;
    }
}
