use serde::{Deserialize, Serialize};

/// Why a race stopped taking moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Every person finished or gave up.
    EveryoneDone,
    /// The time limit came while somebody was still playing.
    TimeLimit,
    /// The wait after the first finish ran out before the time limit.
    WaitRanOut,
}
