//! Results on their way into the database. All that have gathered while one transaction ran share the next.

use std::sync::Arc;

use race::RatingChange;
use sqlx::error::ErrorKind;
use tokio::sync::{mpsc, oneshot};

use super::{Save, Store, StoreError, results};
use crate::clock;

/// A transaction takes no more results once they have so many seats, so that it holds its locks only briefly.
const MOST_SEATS: usize = 1_000;

/// The results of one transaction share its error.
type Answer = Result<Vec<RatingChange>, Arc<StoreError>>;
type Waiting = (Save, oneshot::Sender<Answer>);

/// Saves results in batches. Each is saved once, and each player's are rated in the order in which they came.
///
/// Results that move no rating or leaderboard have a lane of their own, which takes no lock that others need.
#[derive(Clone)]
pub struct ResultQueue {
    ranked: mpsc::UnboundedSender<Waiting>,
    unranked: mpsc::UnboundedSender<Waiting>,
}

impl ResultQueue {
    /// A server saves up to so many results in one transaction.
    pub const USUAL_BATCH: usize = 250;

    /// Starts saving on the caller's runtime, until every clone is dropped. A transaction has `most` results at most.
    pub fn start(store: &Store, most: usize) -> Self {
        let lane = || {
            let (sender, receiver) = mpsc::unbounded_channel();
            tokio::spawn(keep_saving(store.clone(), receiver, most));
            sender
        };
        Self { ranked: lane(), unranked: lane() }
    }

    /// Queues a race that has ended, at once. The future gives its changes of rating when it has been stored.
    pub fn save(&self, save: Save) -> impl Future<Output = Answer> + use<> {
        let (reply, answer) = oneshot::channel();
        let lane = if results::is_ranked(&save.race) { &self.ranked } else { &self.unranked };
        lane.send((save, reply)).ok();
        async { answer.await.unwrap_or_else(|_| Err(StoreError::NoAnswer.into())) }
    }
}

async fn keep_saving(store: Store, mut lane: mpsc::UnboundedReceiver<Waiting>, most: usize) {
    while let Some(first) = lane.recv().await {
        let mut seats = first.0.race.seat_count();
        let mut batch = vec![first];
        while batch.len() < most
            && seats < MOST_SEATS
            && let Ok(next) = lane.try_recv()
        {
            seats += next.0.race.seat_count();
            batch.push(next);
        }
        let (saves, replies): (Vec<Save>, Vec<_>) = batch.into_iter().unzip();
        let answers = save_all(&store, &saves.iter().collect::<Vec<_>>()).await;
        for (reply, answer) in replies.into_iter().zip(answers) {
            reply.send(answer).ok();
        }
    }
}

async fn save_all(store: &Store, saves: &[&Save]) -> Vec<Answer> {
    match store.save_results(saves, clock::now()).await {
        Ok(answers) => answers.into_iter().map(|answer| answer.map_err(Arc::new)).collect(),
        // One result that cannot be stored must not keep the others out for ever.
        Err(error) if saves.len() > 1 && is_of_one_result(&error) => {
            let mut answers = Vec::new();
            for &save in saves {
                answers.extend(Box::pin(save_all(store, &[save])).await);
            }
            answers
        }
        Err(error) => vec![Err(Arc::new(error)); saves.len()],
    }
}

/// Says whether the fault is in some row, and not in the database as a whole.
fn is_of_one_result(error: &StoreError) -> bool {
    match error {
        StoreError::Damaged | StoreError::UnknownRaceVersion(_) => true,
        StoreError::Sql(sqlx::Error::Database(refusal)) => refusal.kind() != ErrorKind::Other,
        StoreError::Sql(sqlx::Error::ColumnDecode { .. }) => true,
        _ => false,
    }
}
