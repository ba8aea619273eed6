//! A crowd's figures.

use hdrhistogram::Histogram;

/// What a crowd has seen so far.
pub struct Tally {
    /// How many milliseconds each move took to reach each rival.
    pub delays: Histogram<u64>,
    /// Moves that the seats have made.
    pub moves: u64,
    /// Seats that are in a race now.
    pub playing: usize,
    /// Races that have ended.
    pub races: u64,
    /// Rounds that led tables have played.
    pub rounds: u64,
    /// New races that the server turned away for want of room.
    pub refused: u64,
    /// Results that differ from what was played.
    pub wrong: u64,
    /// Races that never ended, and results or ratings that were shown and are not stored.
    pub lost: u64,
    /// Ratings that count more races than were played.
    pub rated_twice: u64,
    /// Finishes that were charged for arriving late.
    pub charged: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            delays: Histogram::new_with_max(3_600_000, 3).expect("these bounds are valid"),
            moves: 0,
            playing: 0,
            races: 0,
            rounds: 0,
            refused: 0,
            wrong: 0,
            lost: 0,
            rated_twice: 0,
            charged: 0,
        }
    }
}
