//! Somebody whom a table remembers, whether or not they are at its race.

use crate::{Level, MemberId, Name, PlayerId, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Player(PlayerId),
    Pacer(Level),
}

/// What one person has, since the score began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub points: u32,
    pub wins: u32,
    pub races: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    /// They have this number in every race of the table.
    pub id: MemberId,
    pub who: Who,
    pub name: Name,
    pub token: Option<Token>,
    /// They have had a seat or are the host, so the lock does not keep them out.
    pub is_admitted: bool,
    pub is_removed: bool,
    pub is_named_by_host: bool,
    pub prefers_watching: bool,
    pub head_start_ms: u32,
    pub tally: Tally,
}

impl Person {
    pub fn new(id: MemberId, who: Who, name: Name) -> Self {
        Self {
            id,
            who,
            name,
            token: None,
            is_admitted: false,
            is_removed: false,
            is_named_by_host: false,
            prefers_watching: false,
            head_start_ms: 0,
            tally: Tally::default(),
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self.who {
            Who::Player(player) => Some(player),
            Who::Pacer(_) => None,
        }
    }

    /// Whether the host has decided what they are called, by naming or removing them. They cannot rename themselves.
    pub fn has_fixed_name(&self) -> bool {
        self.is_removed || self.is_named_by_host
    }

    /// Their name, or a generated one for as long as they are removed.
    pub fn own_name(&self) -> Name {
        self.player().filter(|_| self.is_removed).map_or_else(|| self.name.clone(), Name::friendly)
    }
}
