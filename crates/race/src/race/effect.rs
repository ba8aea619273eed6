//! What a race gives back for an event.

use puzzle::{Board, Route, Shuffle, Size};

use super::Race;
use crate::Refusal;

/// Work that a race needs done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A fact has changed. Store the race before anybody is told.
    Save,
    /// Deal a board of this kind and find its claim, then answer with [`Event::Dealt`](crate::Event::Dealt).
    Deal(Size, Shuffle),
    /// Find how far from done each of these positions is, then answer with
    /// [`Event::Ranked`](crate::Event::Ranked).
    Rank(Vec<Board>),
    /// Start running this rematch.
    Open(Box<Race>),
    /// Log it: a route that beats a proof means that our solver is wrong.
    FewestBeaten(Board, Route),
}

/// What came of one call of [`Race::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Applied {
    /// What to tell whoever caused the event.
    pub answer: Result<(), Refusal>,
    /// The work to do, in order. There may be some even after a refusal, since time has passed too.
    pub effects: Vec<Effect>,
}
