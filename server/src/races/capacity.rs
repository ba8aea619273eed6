//! Whether the server can take on more work.

use std::sync::Arc;

use race::{Command, Refusal};

use super::index::Index;
use crate::{limits::Gate, solving::Solving};

#[derive(Clone)]
pub struct Capacity {
    index: Index,
    gate: Arc<Gate>,
    solving: Arc<Solving>,
}

impl Capacity {
    pub fn new(index: Index, gate: Arc<Gate>, solving: Arc<Solving>) -> Self {
        Self { index, gate, solving }
    }

    /// Checks that one more race fits in memory.
    pub fn check_room(&self) -> Result<(), Refusal> {
        if self.index.count() >= self.gate.limits.max_races {
            return Err(Refusal::ServerFull);
        }
        Ok(())
    }

    /// Says whether a race that is already in the index is one too many.
    pub fn is_overfull(&self) -> bool {
        self.index.count() > self.gate.limits.max_races
    }

    /// Checks that the solver can take another board.
    pub fn check_can_deal(&self) -> Result<(), Refusal> {
        if self.solving.jobs() >= self.gate.limits.max_solver_jobs {
            return Err(Refusal::SolverBusy);
        }
        Ok(())
    }

    /// Checks that the server can take the sockets of a new table.
    pub fn check_can_seat_more(&self) -> Result<(), Refusal> {
        self.gate.check_can_seat_more()
    }

    /// Checks that there is room for whatever work a command brings.
    pub fn check_can_do(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Rematch(_) => self.check_can_rematch(),
            Command::Configure(_) => self.check_can_deal(),
            _ => Ok(()),
        }
    }

    /// A rematch brings no new sockets, so their limit does not hold it back.
    fn check_can_rematch(&self) -> Result<(), Refusal> {
        self.check_room()?;
        self.check_can_deal()?;
        self.gate.check_keeps_up()
    }
}
