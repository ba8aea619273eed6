//! Many tables that play at once.

use std::rc::Rc;

use futures_util::{StreamExt, stream};
use tokio::task::JoinSet;

use crate::{
    plan::Plan,
    series::{self, Series},
    shared::Shared,
    table::{self, Table},
    tally::Tally,
};

/// A crowd plays from [`Crowd::start`] until [`Crowd::finish`]. After that, [`Crowd::audit`] checks what was stored.
pub struct Crowd {
    shared: Rc<Shared>,
    playing: JoinSet<Table>,
    finished: Vec<Table>,
    leading: JoinSet<Series>,
    led: Vec<Series>,
}

impl Crowd {
    /// Starts every table. Call it inside a [`tokio::task::LocalSet`].
    pub fn start(plan: Plan) -> Self {
        let shared = Shared::new(plan);
        let mut playing = JoinSet::new();
        for nth in 0..shared.plan.tables {
            playing.spawn_local(table::play(shared.clone(), nth));
        }
        Self { shared, playing, finished: Vec::new(), leading: JoinSet::new(), led: Vec::new() }
    }

    /// Adds so many led tables, each of which plays a series.
    pub fn lead(&mut self, tables: u32) {
        for nth in 0..tables {
            self.leading.spawn_local(series::play(self.shared.clone(), self.shared.plan.ramp * nth / tables));
        }
    }

    /// Reads or resets the figures so far.
    pub fn tally<T>(&self, read: impl FnOnce(&mut Tally) -> T) -> T {
        read(&mut self.shared.tally.borrow_mut())
    }

    /// Lets every race end, and starts no more. Gives the seats at tables that were never turned away.
    pub async fn finish(&mut self) -> usize {
        self.shared.is_open.set(false);
        self.finished = std::mem::take(&mut self.playing).join_all().await;
        self.led = std::mem::take(&mut self.leading).join_all().await;
        self.finished.iter().filter(|table| table.was_whole()).count() * self.shared.plan.table_seats
    }

    /// Holds what the server has stored against what the seats were shown. Call it after [`Crowd::finish`].
    pub async fn audit(&self) {
        stream::iter(&self.finished).for_each_concurrent(8, |table| table.audit(&self.shared)).await;
        stream::iter(&self.led).for_each_concurrent(8, |series| series.audit(&self.shared)).await;
    }
}
