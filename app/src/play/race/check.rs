//! "Check this race": this device works the result out again, so the server's word is not needed.

use leptos::prelude::*;
use race::{
    View,
    record::{Claimed, Proof, Record},
};
use worker::Question;

use crate::{
    platform::effect,
    services::{
        journal::seals,
        solver::{Solver, use_solver},
    },
    text::{self, t},
};

/// How far a check has come.
#[derive(Clone)]
pub enum Progress {
    /// All is true so far. The check is over once nothing is left to prove.
    Holding { facts: Vec<String>, to_prove: Vec<Proof> },
    /// Something is false.
    Failed { fault: String },
}

/// A check, which asks the solver for each proof in turn.
#[derive(Clone, Copy)]
pub struct Check {
    /// It is `None` until the check has begun.
    pub progress: RwSignal<Option<Progress>>,
}

impl Check {
    pub fn new() -> Self {
        let check = Self { progress: RwSignal::new(None) };
        let solver = use_solver();
        solver.cancel_on_cleanup();
        effect(move || check.prove_next(solver));
        check
    }

    /// Holds a record against itself, against the result on show, and against the hash that this device saw.
    /// The race has so many `seats`, of which a crowd's view shows only some.
    pub fn begin(self, record: &Record, shown: &View, seats: usize) {
        let progress = examine(record, shown, seats).unwrap_or_else(|fault| Progress::Failed { fault });
        self.progress.set(Some(progress));
    }

    /// Takes the solver's answer to the last proof, or asks for it.
    fn prove_next(self, solver: Solver) {
        let Some(Progress::Holding { mut facts, mut to_prove }) = self.progress.get() else { return };
        let Some(proof) = to_prove.pop() else { return };
        let Some(claim) = solver.claim(proof.position) else {
            return solver.want(vec![Question { board: proof.position, dealt: None }]);
        };
        if to_prove.is_empty() {
            facts.push(t!(check_proven));
        }
        self.progress.set(Some(match proof.against(claim.route().len()) {
            Ok(()) => Progress::Holding { facts, to_prove },
            Err(fault) => Progress::Failed { fault: text::fault(&fault) },
        }));
    }
}

/// Checks all that needs no search.
fn examine(record: &Record, shown: &View, seats: usize) -> Result<Progress, String> {
    let to_prove = record.check().map_err(|fault| text::fault(&fault))?;
    if record.seats.len() != seats || !is_on_show(record, shown) {
        return Err(t!(check_other_result));
    }
    let deal = match (&record.commitment, seals::hash_of(shown.id)) {
        (None, None) => t!(check_no_seed),
        (Some(_), None) => t!(check_lobby_unseen),
        (Some(hash), Some(seen)) if *hash == seen => t!(check_lobby_seen),
        (Some(_), Some(_)) if !seals::is_hash_final(shown.id) => t!(check_last_lobby_unseen),
        (_, Some(_)) => return Err(t!(check_other_hash)),
    };
    let moves: usize = record.seats.iter().map(|seat| seat.moves).sum();
    Ok(Progress::Holding {
        facts: vec![deal, t!(check_replayed, seats = record.seats.len(), moves)],
        to_prove,
    })
}

fn is_on_show(record: &Record, view: &View) -> bool {
    let Some(results) = view.results() else { return false };
    let mut recorded =
        record.seats.iter().map(|seat| (seat.seat, seat.place, seat.finish, seat.moves, seat.distance));
    let mut shown =
        results.standings.iter().map(|row| (row.seat, row.place, row.finish, row.moves, row.distance));
    (record.board, record.seed, record.settings) == (results.board, results.seed, view.settings)
        && results.claim.as_ref().map(Claimed::from).as_ref() == Some(&record.claim)
        && shown.all(|row| recorded.any(|seat| seat == row))
}
