//! How a race hands its table on, and then keeps in touch with it.

use futures_util::future::BoxFuture;
use race::{Code, Millis, PlayerId, RaceId, Refusal, Sitting, table::Table};
use tokio::task::JoinSet;

use super::Owner;
use crate::clock;

/// This is well within the time for which a host may be away.
const VISIT_EVERY_MS: Millis = 10_000;

/// What an owner needs of its table's other races, each of which has an owner of its own.
pub trait OtherRaces: Send + Sync {
    /// Starts the next race. In a cluster, `from` is the race that the table leaves and the epoch of its owner.
    fn open_next(&self, next: Sitting, from: Option<(RaceId, i64)>) -> BoxFuture<'_, Result<(), Refusal>>;

    /// Gives the table as it stands, and tells the race that it is at that these players are `nearby`.
    fn look_in(&self, code: Code, nearby: Vec<PlayerId>) -> BoxFuture<'static, Option<Table>>;
}

/// An earlier race that people still have open looks in on its table now and then.
#[derive(Default)]
pub struct Visits {
    next_at: Millis,
    under_way: JoinSet<Option<Table>>,
}

impl Visits {
    /// Waits for a visit that found the table, for ever if none is under way.
    pub async fn finished(&mut self) -> Table {
        while let Some(found) = self.under_way.join_next().await {
            if let Ok(Some(table)) = found {
                return table;
            }
        }
        std::future::pending().await
    }
}

impl Owner {
    pub(super) async fn open_next(
        &mut self,
        player: PlayerId,
        id: RaceId,
        at: Millis,
    ) -> Result<(), Refusal> {
        let before = self.sitting.clone();
        let Some(next) = self.sitting.open_next(player, id, at)? else { return Ok(()) };
        let from = self.tenure.as_ref().map(|tenure| (self.race().id(), tenure.epoch));
        if let Err(refusal) = self.others.open_next(next, from).await {
            // The table must not be pointed at a race that is nowhere.
            self.sitting = before;
            return Err(refusal);
        }
        self.visits.next_at = at + VISIT_EVERY_MS;
        self.pace.changed(at);
        Ok(())
    }

    pub(super) fn visit_due(&self) -> Option<Millis> {
        self.sitting.departed_table()?;
        (!self.sockets.is_empty() || self.race().is_polled()).then_some(self.visits.next_at)
    }

    pub(super) fn visit_table(&mut self) {
        self.visits.next_at = clock::now() + VISIT_EVERY_MS;
        // Dropping the old set gives up a visit that has hung.
        self.visits.under_way = JoinSet::new();
        self.visits.under_way.spawn(self.others.look_in(self.race().code(), self.sitting.players_present()));
    }

    pub(super) fn catch_up(&mut self, table: Table, at: Millis) {
        let revision = self.race().revision();
        self.sitting.catch_up(table);
        if self.race().revision() != revision {
            self.pace.changed(at);
        }
    }
}
