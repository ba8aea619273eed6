//! Many tables that play at once.

use std::rc::Rc;

use futures_util::{StreamExt, stream};
use tokio::task::JoinSet;

use crate::{
    plan::Plan,
    shared::Shared,
    table::{self, Table},
    tally::Tally,
};

/// A crowd plays from [`Crowd::start`] until [`Crowd::finish`]. After that, [`Crowd::audit`] checks what was stored.
pub struct Crowd {
    shared: Rc<Shared>,
    playing: JoinSet<Table>,
    finished: Vec<Table>,
}

impl Crowd {
    /// Starts every table. Call it inside a [`tokio::task::LocalSet`].
    pub fn start(plan: Plan) -> Self {
        let shared = Shared::new(plan);
        let mut playing = JoinSet::new();
        for nth in 0..shared.plan.tables {
            playing.spawn_local(table::play(shared.clone(), nth));
        }
        Self { shared, playing, finished: Vec::new() }
    }

    /// Reads or resets the figures so far.
    pub fn tally<T>(&self, read: impl FnOnce(&mut Tally) -> T) -> T {
        read(&mut self.shared.tally.borrow_mut())
    }

    /// Lets every race end, and starts no more. Gives the seats at tables that were never turned away.
    pub async fn finish(&mut self) -> usize {
        self.shared.is_open.set(false);
        self.finished = std::mem::take(&mut self.playing).join_all().await;
        self.finished.iter().filter(|table| table.was_whole()).count() * self.shared.plan.table_seats
    }

    /// Holds what the server has stored against what the seats were shown. Call it after [`Crowd::finish`].
    pub async fn audit(&self) {
        stream::iter(&self.finished).for_each_concurrent(8, |table| table.audit(&self.shared)).await;
    }
}
