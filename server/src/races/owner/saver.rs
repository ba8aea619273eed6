//! Keeps one race stored. While the database is well, a fact is saved before anybody hears of it.
//! While it is not, the race goes on and the save is tried again.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use race::{Millis, Phase, Race, RatingChange, Sitting, table::Table};
use tokio::{runtime, task::JoinSet, time::timeout};

use super::batches::Batches;
use crate::{
    clock,
    races::backlog::Backlog,
    store::{ResultQueue, Save, Store, StoreError},
};

/// A table waits for a database that is busy, but not for one that has saved nothing for this long.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_MS: Millis = 2_000;

/// The changes of rating, if what was saved is a result.
pub type Saved = Option<Vec<RatingChange>>;

enum SaveResult {
    Saved(Saved),
    Failed,
    TakenOver,
}

/// The thread that all saves run on. A result takes a dozen statements in turn, and among thousands
/// of sockets each would wait for all of them.
pub struct SaveThread {
    runtime: runtime::Handle,
    store: Store,
    results: ResultQueue,
    successes: Arc<AtomicU64>,
    pub backlog: Arc<Backlog>,
    pub(super) batches: Arc<Batches>,
}

impl SaveThread {
    pub fn start(store: Store) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        thread::Builder::new()
            .name("saver".into())
            .spawn(move || runtime.block_on(std::future::pending::<()>()))?;
        let backlog = Arc::new(Backlog::default());
        let batches = Arc::new(Batches::default());
        handle.spawn(batches.clone().keep_saving(store.clone(), backlog.clone()));
        let results = {
            let _on_the_thread = handle.enter();
            ResultQueue::start(&store, ResultQueue::USUAL_BATCH)
        };
        Ok(Self { runtime: handle, store, results, successes: Arc::default(), backlog, batches })
    }

    /// Counts the saves of all races that have succeeded, which tells a busy database from a dead one.
    fn successes(&self) -> u64 {
        self.successes.load(Ordering::Relaxed)
    }

    fn spawn(&self, race: Race, table: Option<Table>, epoch: Option<i64>, into: &mut JoinSet<SaveResult>) {
        let store = self.store.clone();
        let successes = self.successes.clone();
        let backlog = self.backlog.clone();
        let results = self.results.clone();
        let save = async move {
            let save = Save { race, table, epoch };
            let answer = if save.race.phase() == Phase::Ended {
                results.save(save).await.map(Some)
            } else {
                store.save_open(&save, clock::now()).await.map(|()| None).map_err(Arc::new)
            };
            if answer.as_ref().is_err_and(|error| matches!(**error, StoreError::TakenOver)) {
                return SaveResult::TakenOver;
            }
            let Ok(saved) = store.checked(answer) else {
                backlog.note_failure();
                return SaveResult::Failed;
            };
            successes.fetch_add(1, Ordering::Relaxed);
            SaveResult::Saved(saved)
        };
        into.spawn_on(save, &self.runtime);
    }
}

#[derive(Default)]
pub struct Saver {
    is_wanted: bool,
    /// This is set while the database is failing.
    retry_at: Option<Millis>,
    /// At most one save is under way, so that saves keep their order.
    under_way: JoinSet<SaveResult>,
    /// In a cluster, a save counts only while the race is still in this epoch.
    epoch: Option<i64>,
    /// The table's revision that is stored, or that the save under way is storing.
    table_revision: Option<u64>,
    /// Another node has the race, and nothing more may be stored or said of it here.
    pub is_taken_over: bool,
}

impl Saver {
    pub fn new(epoch: Option<i64>) -> Self {
        Self { epoch, ..Self::default() }
    }

    /// Notes that the race has changed. The next call of [`Saver::save`] that is due stores it.
    pub fn request_save(&mut self) {
        self.is_wanted = true;
    }

    /// The next save is made at once and waited for, however the last went.
    pub fn stop_backing_off(&mut self) {
        self.retry_at = None;
    }

    pub fn is_idle(&self) -> bool {
        !self.is_wanted && self.under_way.is_empty()
    }

    /// Says when to call [`Saver::save`], if there is anything for it to start.
    pub fn next_deadline(&self) -> Option<Millis> {
        let can_start = self.is_wanted && self.under_way.is_empty() && !self.is_taken_over;
        can_start.then(|| self.retry_at.unwrap_or(0))
    }

    /// Starts a save if one is due, and waits for it unless the database is failing.
    pub async fn save(&mut self, sitting: &Sitting, thread: &SaveThread) -> Saved {
        if self.next_deadline()? > clock::now() {
            return None;
        }
        self.is_wanted = false;
        let table = sitting.own_table().filter(|table| Some(table.revision()) != self.table_revision);
        self.table_revision = sitting.own_table().map(Table::revision);
        thread.spawn(sitting.race().clone(), table.cloned(), self.epoch, &mut self.under_way);
        while self.retry_at.is_none() {
            let successes_before = thread.successes();
            if let Ok(saved) = timeout(PATIENCE, self.finished()).await {
                return saved;
            }
            if thread.successes() == successes_before {
                self.retry_at = Some(clock::now());
            }
        }
        None
    }

    /// Waits for the save that is under way, for ever if there is none.
    pub async fn finished(&mut self) -> Saved {
        let Some(result) = self.under_way.join_next().await else { return std::future::pending().await };
        self.retry_at = None;
        match result.unwrap_or(SaveResult::Failed) {
            SaveResult::Saved(saved) => return saved,
            SaveResult::Failed => {
                self.is_wanted = true;
                self.table_revision = None;
                self.retry_at = Some(clock::now() + RETRY_MS);
            }
            SaveResult::TakenOver => self.is_taken_over = true,
        }
        None
    }
}
