//! What a player can ask of a table, beyond what they can ask of any race.

use serde::{Deserialize, Serialize};

use crate::{MemberId, Name, Token};

/// Asking twice is the same as asking once. All but [`Order::Wear`] are the host's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// Sets the sender's token at this table.
    Wear(Token),
    /// Sets the length of the series, or with `None` plays none. It is for the lobby. The points so far stand if the
    /// series was already on and has races left.
    Series(Option<u32>),
    /// Drops all points and wins, and the sheet. It is for the lobby.
    ClearScore,
    /// Lowers a led race's time limit to this instant.
    EndNow,
    /// Gives somebody at a led table a name, which they cannot change.
    Rename(MemberId, Name),
    /// Lets somebody who was removed from a led table back in.
    Readmit(MemberId),
    /// Makes somebody else the host of a led table.
    HandOn(MemberId),
    /// Deletes a led table. The results of its races stay.
    Close,
}
