//! All that anybody outside the server is told of a race. It is the same for everybody at the
//! table, and until the end it has no field that could hold a seed, a route, a claim or a distance.

use puzzle::{Board, Claim, Seed};
use serde::{Deserialize, Serialize};

use crate::{
    Code, Ending, Figure, Level, MemberId, Millis, Occasion, Outcome, RaceId, Settings, Standing, Watching,
    is_default,
};

/// A race as everybody at its table may see it. [`Race::view`](crate::Race::view) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// What the race's link ends in.
    pub id: RaceId,
    /// Grows with every change, so that a view that was overtaken on its way can be dropped.
    pub revision: u64,
    /// What a friend types to reach the table.
    pub code: Code,
    /// What the host has chosen.
    pub settings: Settings,
    /// How many seats must be ready for the race to start.
    pub least_seats: usize,
    /// How many seats the table has room for.
    pub most_seats: usize,
    /// The longest name that the race will take.
    pub most_name_chars: usize,
    /// A finish that averages more moves a second than this is unrated.
    pub speed_limit: u32,
    /// The race moves no rating and enters no leaderboard. This can change until the countdown.
    pub friendly: bool,
    /// What the race is for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    /// Whoever comes now can only watch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
    /// The players' names in this view are generated, and not those that they typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub generated_names: bool,
    /// The hash of the seed, once a board with a seed has been dealt. Keep it to check the record by.
    pub commitment: Option<String>,
    /// Who may give a host's commands. Only a table has a host.
    pub host: Option<MemberId>,
    /// They are in order of arrival.
    pub seats: Vec<SeatView>,
    /// Those who have been away for long are left out.
    pub watchers: Vec<WatcherView>,
    /// How far the race has come, with what may be seen by then.
    pub stage: Stage,
}

/// One seat in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    /// Its number, which it keeps through rematches.
    pub id: MemberId,
    /// It has a number before it if an earlier seat has the same one.
    pub name: String,
    /// This is false for a pacer or a ghost.
    pub person: bool,
    /// Its player has a socket open, or has polled lately.
    pub present: bool,
    /// It is ready to start. This is false again from the countdown on.
    pub ready: bool,
    /// A seat that is neither a person nor a pacer is a ghost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pacer: Option<Level>,
    /// How much sooner it starts than a seat with none. See [`View::starts_ms`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub head_start_ms: u32,
    /// How many races it has won at this table this evening, this race included.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    /// This is there from the countdown on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// How far a seat has come, by the moves that the race has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Where those moves lead.
    pub position: Board,
    /// How many there are.
    pub moves: usize,
    /// This is `None` while the seat plays on, and if time ran out first.
    pub outcome: Option<Outcome>,
}

/// Somebody at the table who has no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatcherView {
    /// Their number, which stays the same if they take a seat.
    pub id: MemberId,
    /// It has a number before it if an earlier comer has the same one.
    pub name: String,
    /// Why they have no seat.
    pub why: Watching,
}

/// The part of a view that depends on how far the race has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The board is still secret.
    Lobby,
    /// This lasts from the countdown until places are fixed.
    Racing {
        /// The position that every seat starts from. A client keeps it face down until its seat starts.
        board: Board,
        /// The instant of GO, by the server's clock.
        go: Millis,
        /// The time from GO after which no move counts: the time limit, or the end of the wait.
        deadline_ms: u32,
    },
    /// Places are fixed.
    Ended(Results),
}

/// What the end screen shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The position that every seat started from.
    pub board: Board,
    /// The instant that the times count from, by the server's clock.
    pub go: Millis,
    /// Why the race stopped.
    pub ending: Ending,
    /// There is a line for each seat, best first and unrated last.
    pub standings: Vec<Standing>,
    /// This is there once the terms open it, if the board has a seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// The board's Fewest or Par with its route, once the terms open it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
    /// Stands in for a daily board's claim until its day ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<Figure>,
    /// The table's next race, once somebody has asked for it.
    pub rematch: Option<Rematch>,
    /// Whether the result and its ratings are in the database.
    pub saved: bool,
    /// This is empty until the result is saved, and in a friendly.
    pub ratings: Vec<RatingChange>,
}

/// What a race did to one player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    /// The seat that the player had.
    pub seat: MemberId,
    /// The rating that they came with.
    pub before: i32,
    /// The rating that they left with.
    pub after: i32,
    /// The rating is still too uncertain to be relied on.
    pub provisional: bool,
}

/// Where a table goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rematch {
    /// The race to join.
    pub race: RaceId,
    /// Who asked for it first.
    pub asked_by: MemberId,
}

impl View {
    /// How long after GO a seat's board turns face up: the longest head start less its own.
    pub fn starts_ms(&self, seat: MemberId) -> u32 {
        let longest = self.seats.iter().map(|seat| seat.head_start_ms).max().unwrap_or(0);
        self.seat(seat).map_or(0, |seat| longest - seat.head_start_ms)
    }

    /// The seat with this number, or `None` if that member only watches or has gone.
    pub fn seat(&self, id: MemberId) -> Option<&SeatView> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The watcher with this number, or `None` if that member has a seat or has gone.
    pub fn watcher(&self, id: MemberId) -> Option<&WatcherView> {
        self.watchers.iter().find(|watcher| watcher.id == id)
    }

    /// What to call a member, whether they have a seat or watch.
    pub fn name(&self, id: MemberId) -> Option<&str> {
        self.seat(id).map(|seat| &*seat.name).or_else(|| self.watcher(id).map(|watcher| &*watcher.name))
    }

    /// The board and the instant of GO, from the countdown on.
    pub fn start(&self) -> Option<(Board, Millis)> {
        match self.stage {
            Stage::Lobby => None,
            Stage::Racing { board, go, .. } | Stage::Ended(Results { board, go, .. }) => Some((board, go)),
        }
    }

    /// The results, once places are fixed.
    pub fn results(&self) -> Option<&Results> {
        match &self.stage {
            Stage::Ended(results) => Some(results),
            _ => None,
        }
    }
}
