//! Results on their way into the database. All that have gathered while one transaction ran share the next.

use std::{collections::VecDeque, panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use race::RatingChange;
use sqlx::error::ErrorKind;
use tokio::sync::{mpsc, oneshot};

use super::{Save, Store, StoreError, results};
use crate::clock;

/// A transaction takes no more results once they have so many seats, so that it holds its locks only briefly.
const MOST_SEATS: usize = 1_000;

/// The results of one transaction share its error.
type Answer = Result<Vec<RatingChange>, Arc<StoreError>>;
type Asked = (Save, oneshot::Sender<Answer>);

struct Waiting {
    save: Save,
    /// This is `None` once the asker has been told of a failure, until they ask again.
    reply: Option<oneshot::Sender<Answer>>,
}

/// Saves results in batches. Each is saved once, and each player's are rated in the order in which they came.
///
/// Results that move no rating or leaderboard have a lane of their own, which takes no lock that others need.
#[derive(Clone)]
pub struct ResultQueue {
    ranked: mpsc::UnboundedSender<Asked>,
    unranked: mpsc::UnboundedSender<Asked>,
}

impl ResultQueue {
    /// A server saves up to so many results in one transaction.
    pub const USUAL_BATCH: usize = 250;

    /// Starts saving on the caller's runtime, until every clone is dropped. A transaction has `most` results at most.
    pub fn start(store: &Store, most: usize) -> Self {
        let lane = || {
            let (sender, receiver) = mpsc::unbounded_channel();
            tokio::spawn(Lane { store: store.clone(), most, waiting: VecDeque::new() }.run(receiver));
            sender
        };
        Self { ranked: lane(), unranked: lane() }
    }

    /// Queues a race that has ended, at once. The future gives its changes of rating when it has been stored. After
    /// a failure, ask again.
    pub fn save(&self, save: Save) -> impl Future<Output = Answer> + use<> {
        let (reply, answer) = oneshot::channel();
        let lane = if results::is_ranked(&save.race) { &self.ranked } else { &self.unranked };
        lane.send((save, reply)).ok();
        async { answer.await.unwrap_or_else(|_| Err(StoreError::NoAnswer.into())) }
    }
}

struct Lane {
    store: Store,
    most: usize,
    /// While the database is failing, results stay here, so that none can pass an earlier one of the same player.
    waiting: VecDeque<Waiting>,
}

impl Lane {
    async fn run(mut self, mut asked: mpsc::UnboundedReceiver<Asked>) {
        while let Some(first) = asked.recv().await {
            self.add(first);
            while !self.waiting.is_empty() {
                while let Ok(next) = asked.try_recv() {
                    self.add(next);
                }
                if let Err(error) = self.save_some().await {
                    let error = Arc::new(error);
                    for reply in self.waiting.iter_mut().filter_map(|waiting| waiting.reply.take()) {
                        reply.send(Err(error.clone())).ok();
                    }
                    break;
                }
            }
        }
    }

    fn add(&mut self, (save, reply): Asked) {
        let is_its_last_try =
            |earlier: &&mut Waiting| earlier.reply.is_none() && earlier.save.race.id() == save.race.id();
        match self.waiting.iter_mut().find(is_its_last_try) {
            Some(earlier) => *earlier = Waiting { save, reply: Some(reply) },
            None => self.waiting.push_back(Waiting { save, reply: Some(reply) }),
        }
    }

    /// Saves one batch from the head of the lane. It fails only if the database as a whole does.
    async fn save_some(&mut self) -> Result<(), StoreError> {
        let (mut count, mut seats) = (0, 0);
        while count < self.most.clamp(1, self.waiting.len()) && seats < MOST_SEATS {
            seats += self.waiting[count].save.race.seat_count();
            count += 1;
        }
        match self.save_first(count).await {
            Err(error) if is_of_one_result(&error) => self.save_singly(count).await,
            outcome => outcome,
        }
    }

    /// One result that cannot be stored must not keep the others out for ever, so it alone fails and leaves.
    async fn save_singly(&mut self, count: usize) -> Result<(), StoreError> {
        for _ in 0..count {
            match self.save_first(1).await {
                Err(error) if is_of_one_result(&error) => self.answer_first(Err(error)),
                outcome => outcome?,
            }
        }
        Ok(())
    }

    async fn save_first(&mut self, count: usize) -> Result<(), StoreError> {
        let saves: Vec<&Save> = self.waiting.iter().take(count).map(|waiting| &waiting.save).collect();
        // A panic must cost only the result that caused it, and not the lane.
        let saving = AssertUnwindSafe(self.store.save_results(&saves, clock::now())).catch_unwind();
        for answer in saving.await.unwrap_or(Err(StoreError::Damaged))? {
            self.answer_first(answer);
        }
        Ok(())
    }

    fn answer_first(&mut self, answer: Result<Vec<RatingChange>, StoreError>) {
        if let Some(reply) = self.waiting.pop_front().and_then(|waiting| waiting.reply) {
            reply.send(answer.map_err(Arc::new)).ok();
        }
    }
}

/// Says whether the fault is in some row, and not in the database as a whole.
fn is_of_one_result(error: &StoreError) -> bool {
    match error {
        StoreError::Damaged | StoreError::UnknownRaceVersion(_) => true,
        StoreError::Sql(sqlx::Error::Database(refusal)) => {
            // PostgreSQL's codes for a bad value start with 22.
            refusal.kind() != ErrorKind::Other || refusal.code().is_some_and(|code| code.starts_with("22"))
        }
        StoreError::Sql(sqlx::Error::ColumnDecode { .. }) => true,
        _ => false,
    }
}
