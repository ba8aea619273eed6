//! One row of a picture.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::{Row, Step};
use crate::Progress;

pub(super) fn encode(value: &impl Serialize) -> String {
    json::write(value).expect("a scene is plain data")
}

/// A row, with what the server remembers of it.
#[derive(Debug)]
pub(super) struct Entry {
    pub row: Row,
    pub changed_at: u64,
    pub moved_at: u64,
    /// The most settled tiles that the seat has had lately, and the revision at which it got there. The leaders go by
    /// this, since solvers unsettle a tile or two all the time, and the track would never stand still.
    pub reach: (usize, u64),
    text: OnceLock<String>,
    step: OnceLock<String>,
}

fn progress(row: &Row) -> Option<Progress> {
    row.seat.as_ref()?.progress
}

/// Puts a position and a count of moves into a row that has them.
fn set_moves(row: &mut Row, from: Option<Progress>) {
    if let Some((progress, from)) = row.seat.as_mut().and_then(|seat| seat.progress.as_mut()).zip(from) {
        progress.position = from.position;
        progress.moves = from.moves;
    }
}

impl Entry {
    pub fn next(mut row: Row, last: Option<&Arc<Self>>, revision: u64) -> Arc<Self> {
        if let Some(last) = last.filter(|last| last.row == row) {
            return last.clone();
        }
        let now = progress(&row);
        set_moves(&mut row, last.and_then(|last| progress(&last.row)));
        let changed_at = last.filter(|last| last.row == row).map_or(revision, |last| last.changed_at);
        set_moves(&mut row, now);

        let (settled, side) = now.map_or((0, 0), |now| (now.position.settled(), now.position.size().side()));
        let stands = |&(most, _): &(usize, u64)| (settled..=settled + side).contains(&most);
        let reach = last.map(|last| last.reach).filter(stands).unwrap_or((settled, revision));
        Arc::new(Self {
            row,
            changed_at,
            moved_at: revision,
            reach,
            text: OnceLock::new(),
            step: OnceLock::new(),
        })
    }

    pub fn after_moves(self: &Arc<Self>, now: Option<Progress>, revision: u64) -> Arc<Self> {
        if progress(&self.row) == now {
            return self.clone();
        }
        let mut row = self.row.clone();
        set_moves(&mut row, now);
        Self::next(row, Some(self), revision)
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| encode(&self.row))
    }

    pub fn step(&self) -> Option<&str> {
        let Progress { position, moves, .. } = progress(&self.row)?;
        Some(self.step.get_or_init(|| encode(&Step::new(self.row.id, moves, position))))
    }
}
