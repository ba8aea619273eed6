//! What a server keeps, and for how long.

use serde::{Deserialize, Serialize};

/// The settings of a server that a player or a school would ask about. Each length of time is in days.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Privacy {
    /// How to reach whoever runs it, in their own words.
    pub contact: Option<String>,
    /// How long results, challenges and unused copies of journals are kept, if not for ever.
    pub keep_days: Option<u32>,
    /// How long a table is kept after its last race.
    pub table_days: u32,
    /// How many daily backups it keeps, if it makes any.
    pub backups: Option<u32>,
}
