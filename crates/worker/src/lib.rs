//! The solvers, for a web worker.
//!
//! The page posts a [`Request`] whenever what it wants changes, and the worker posts a [`Reply`] for
//! each thing that it finds. Both travel as JSON text. An [`Errand`] gets one reply of its own.

#![warn(missing_docs)]

mod errand;
mod messages;
mod solver;

pub use errand::Errand;
pub use messages::{Answer, Measured, Question, Reply, Request, Routes};
pub use solver::Solver;

/// The former name of [`Solver`].
#[deprecated(note = "it is now called `Solver`")]
pub type Desk = Solver;
