use serde::{Deserialize, Serialize};

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    /// The board came from a link or was pasted.
    Known,
    /// The player has played this board before.
    Repeated,
    /// The player saw a hint or a route.
    Aided,
    /// The clock was stopped along the way.
    Paused,
}
