//! Dealing and ranking, on threads of their own.

mod queue;
mod shelf;

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
};

use puzzle::{Board, Claim, Distance, Seed, Shuffle, Size};
use race::{Deal, Settings};

use self::queue::{Queue, Ticket, Urgency};
pub use self::shelf::Shelf;
use crate::random;

/// How many boards of each size and shuffle are kept ready.
const DEALT_AHEAD: usize = 4;
/// A few milliseconds of search.
const SLICE_NODES: u64 = 100_000;
const RANKING_BUDGET_NODES: u64 = 200_000_000;

type Stock = HashMap<(Size, Shuffle), VecDeque<Ticket<Deal>>>;

pub struct Solving {
    queue: Queue,
    shelf: Arc<Shelf>,
    stock: Mutex<Stock>,
}

impl Solving {
    pub fn start() -> Self {
        // One core is left to the sockets, where there is more than one.
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let solving = Self { queue: Queue::start(threads), shelf: Arc::default(), stock: Mutex::default() };
        for _ in 0..DEALT_AHEAD {
            for size in Settings::SIZES {
                Shuffle::ALL.into_iter().for_each(|shuffle| solving.deal_ahead(size, shuffle));
            }
        }
        solving
    }

    fn deal_ahead(&self, size: Size, shuffle: Shuffle) {
        let ticket = self.prove(size, shuffle, Urgency::Ahead);
        self.stock.lock().expect("no holder panics").entry((size, shuffle)).or_default().push_back(ticket);
    }

    /// Deals a board and proves it, however long that takes: dropping slow ones would bias the deal.
    fn prove(&self, size: Size, shuffle: Shuffle, urgency: Urgency) -> Ticket<Deal> {
        let (shelf, seed, mut search) = (self.shelf.clone(), Seed(random::bits()), None);
        self.queue.push(urgency, move || {
            let (board, search) = search.get_or_insert_with(|| {
                let board = puzzle::deal(seed, size, shuffle);
                (board, shelf.search(board).expect("races have sizes with a Fewest"))
            });
            let claim = Claim::Fewest(search.run(SLICE_NODES)?);
            Some(Deal { board: *board, shuffle, seed: Some(seed), claim })
        })
    }

    /// A proven board: at once, unless more are asked for than were dealt ahead.
    pub async fn deal(&self, size: Size, shuffle: Shuffle) -> Option<Deal> {
        let stocked =
            self.stock.lock().expect("no holder panics").get_mut(&(size, shuffle)).and_then(|tickets| {
                let (index, deal) = tickets
                    .iter_mut()
                    .enumerate()
                    .find_map(|(i, ticket)| Some((i, ticket.try_recv().ok()?)))?;
                tickets.remove(index);
                Some(deal)
            });
        match stocked {
            Some(deal) => {
                self.deal_ahead(size, shuffle);
                Some(deal)
            }
            None => self.prove(size, shuffle, Urgency::Awaited).await.ok(),
        }
    }

    /// How far from done each position is. A whole table is one job, so it takes one turn in the queue.
    pub async fn rank(&self, positions: Vec<Board>) -> Option<Vec<Distance>> {
        let (shelf, mut search, mut distances) = (self.shelf.clone(), None, Vec::new());
        let job = move || {
            let Some(&position) = positions.get(distances.len()) else {
                return Some(std::mem::take(&mut distances));
            };
            let measured_before = positions.iter().zip(&distances).find(|(earlier, _)| **earlier == position);
            let distance = match measured_before {
                Some((_, &distance)) => distance,
                None => match search.get_or_insert_with(|| shelf.search(position)) {
                    Some(search) => search.measure(SLICE_NODES, RANKING_BUDGET_NODES)?,
                    None => Distance::AtLeast(position.lower_bound()),
                },
            };
            search = None;
            distances.push(distance);
            None
        };
        self.queue.push(Urgency::Awaited, job).await.ok()
    }
}
