//! The queue's jobs. Each call of one does a slice, and the last gives the answer.

use std::sync::Arc;

use puzzle::{Board, ClaimSearch, Dealt, Distance, Effort, Shuffle};
use race::Deal;

use super::tables::SolverTables;

/// A slice is a millisecond or two of search.
const SLICE_NODES: u64 = 100_000;

/// Takes as long as the board needs: dropping the slow ones would bias the deal.
pub fn deal(all_tables: Arc<SolverTables>, dealt: Dealt) -> impl FnMut() -> Option<Deal> {
    let mut job = None;
    move || {
        let run_slice = job.get_or_insert_with(|| prove(all_tables.clone(), dealt.board(), Some(dealt)));
        run_slice()
    }
}

pub fn prove(
    all_tables: Arc<SolverTables>,
    board: Board,
    dealt: Option<Dealt>,
) -> impl FnMut() -> Option<Deal> {
    let mut search = None;
    move || {
        let start = || match dealt {
            Some(dealt) => ClaimSearch::dealt(dealt, all_tables.for_size(board.size()), Effort::STANDARD),
            None => ClaimSearch::new(board, all_tables.for_size(board.size()), Effort::STANDARD),
        };
        let claim = search.get_or_insert_with(start).run(SLICE_NODES)?;
        let shuffle = dealt.map_or(Shuffle::Full, |dealt| dealt.shuffle);
        Some(Deal { board, shuffle, seed: dealt.map(|dealt| dealt.seed), claim })
    }
}

pub fn rank(all_tables: Arc<SolverTables>, positions: Vec<Board>) -> impl FnMut() -> Option<Vec<Distance>> {
    let mut search = None;
    let mut distances = Vec::new();
    move || {
        let Some(&position) = positions.get(distances.len()) else {
            return Some(std::mem::take(&mut distances));
        };
        let measured = positions.iter().zip(&distances).find(|(earlier, _)| **earlier == position);
        let distance = match (measured, all_tables.for_size(position.size())) {
            (Some((_, &distance)), _) => distance,
            (None, None) => Distance::AtLeast(position.lower_bound()),
            (None, Some(tables)) => {
                let (search, budget) =
                    search.get_or_insert_with(|| (tables.search(position), tables.budget()));
                search.measure(SLICE_NODES, *budget)?
            }
        };
        search = None;
        distances.push(distance);
        None
    }
}
