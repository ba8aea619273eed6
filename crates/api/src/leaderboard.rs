use puzzle::{Shuffle, Size};
use race::Tag;
use serde::{Deserialize, Serialize};

/// Which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub size: Size,
    pub shuffle: Shuffle,
    pub by: By,
    pub period: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum By {
    Rating,
    Time,
}

/// Days and weeks are UTC's, and a week starts on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Today,
    Week,
    All,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::All];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    pub top: Vec<Ranked>,
    /// The caller's own row, wherever it stands.
    pub own: Option<Ranked>,
}

/// A row of a leaderboard. It names no race: a race is found only through its link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    /// Equal figures share one.
    pub rank: u32,
    pub tag: Tag,
    pub name: String,
    /// A rating, or a time in milliseconds.
    pub figure: i32,
    pub provisional: bool,
}
