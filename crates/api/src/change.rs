//! What can be changed in a lobby.

use race::{Command, Level, MemberId, Name, Settings};
use serde::{Deserialize, Serialize};

/// The commands of the lobby that have no function of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rename(Name),
    Sit(bool),
    Configure(Settings),
    Remove(MemberId),
    Pacers(Vec<Level>),
    HeadStart { seat: MemberId, ms: u32 },
    Lock(bool),
    GenerateNames(bool),
    Start,
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        match change {
            Change::Rename(name) => Self::Rename(name),
            Change::Sit(sit) => Self::Sit(sit),
            Change::Configure(settings) => Self::Configure(settings),
            Change::Remove(seat) => Self::Remove(seat),
            Change::Pacers(levels) => Self::Pacers(levels),
            Change::HeadStart { seat, ms } => Self::HeadStart(seat, ms),
            Change::Lock(locked) => Self::Lock(locked),
            Change::GenerateNames(wanted) => Self::GenerateNames(wanted),
            Change::Start => Self::Start,
        }
    }
}
