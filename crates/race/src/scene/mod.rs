//! The socket's second version, which sends each client what it shows and no more.
//!
//! A [`Scene`] is a race and its table, with a [`Row`] for each person. A server keeps the whole one as a [`Picture`],
//! in which every part is encoded once. For each [`Viewer`] it picks the rows that they show, and sends those that have
//! changed since they last heard, as [`Changes`]. So a slow link is never owed more than one message.

mod changes;
mod choosing;
mod entry;
mod listing;
mod picture;

use serde::{Deserialize, Serialize};

pub use self::{
    changes::{Changes, Held, Step},
    choosing::Viewer,
    listing::{Listing, People, PeopleQuery},
    picture::Picture,
};
use crate::{
    MemberId, Millis, RaceId, RatingChange, SeatView, Stage, Standing, Token, View, WatcherView, is_default,
    protocol::ServerMessage,
    table::{ScoreLine, TableView},
};

/// The number in this socket's path.
pub const VERSION: u32 = 2;
/// Up to this many seats, every client knows of them all. A race with more is a crowd.
pub const MOST_SHOWN: usize = 40;
/// A message that holds [`Changes`] starts so, and ends in one more brace. Any other is a [`ServerMessage`].
pub const FRAME_START: &str = r#"{"scene":"#;

/// The path at which to open the socket. `tab` is as in [`protocol::socket_path`](crate::protocol::socket_path).
pub fn socket_path(race: RaceId, tab: Millis, screen: Screen) -> String {
    let screen = if screen == Screen::Wide { "&screen=wide" } else { "" };
    format!("/socket/{VERSION}/{race}?tab={tab}{screen}")
}

/// How much a client has room to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// It follows the moves of eight seats at most: the leaders, its own, and its neighbours.
    #[default]
    Phone,
    /// A desk or a projector follows every seat, or in a crowd fifteen and its own.
    Wide,
}

/// What a client sends up the socket when its window has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resized {
    /// The room that the client has now.
    pub screen: Screen,
}

/// What a poll is answered with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Polled {
    /// A pong, and then a welcome or the refusal of a report, as in the first version.
    pub messages: Vec<ServerMessage>,
    /// What has changed since the scene that the client said it held.
    pub changes: Changes,
}

/// A race and its table, as far as one client knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// It grows with every change, as a view's does.
    pub revision: u64,
    /// The view with nobody in it, and a revision of 0.
    pub race: View,
    /// The table that the race is played at. A race against strangers, a ghost or the daily board has none.
    pub table: Option<TableView>,
    /// These count everybody, with a row here or not.
    pub counts: Counts,
    /// They are in the order of the members' numbers.
    pub rows: Vec<Row>,
    /// While the race runs, only the positions of these seats are kept fresh. They are in the same order.
    pub followed: Vec<MemberId>,
}

/// How many there are at a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// The seats that are taken.
    pub seats: usize,
    /// The seats that have finished the board.
    pub finished: usize,
    /// The people in seats who have neither finished nor given up.
    pub playing: usize,
    /// Those who watch, and have not been removed.
    pub watchers: usize,
    /// Those who have a line in the standings of the series.
    pub scored: usize,
}

/// All that is shown of one person or pacer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// Their number at the table.
    pub id: MemberId,
    /// Their seat, if they have one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: Option<SeatView>,
    /// Why they have none, if they are there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watcher: Option<WatcherView>,
    /// Their line in the result, without its route.
    #[serde(default, skip_serializing_if = "is_default")]
    pub standing: Option<Standing>,
    /// What the race did to their rating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating: Option<RatingChange>,
    /// Their line in the standings of the series. It is left out while the race runs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<ScoreLine>,
    /// In a crowd that is still racing, their place among the finishes that have arrived.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place_so_far: Option<usize>,
    /// Their place, from 1, among those who wait for a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_line: Option<usize>,
    /// The token that they have told the table of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: Option<Token>,
    /// The host has removed them, and their name here is a generated one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_removed: bool,
    /// The host has chosen their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_name_fixed: bool,
}

impl Counts {
    /// The counts of a view that holds everybody.
    pub fn of(view: &View) -> Self {
        let mut counts = Self { seats: view.seats.len(), watchers: view.watchers.len(), ..Self::default() };
        for seat in &view.seats {
            let outcome = seat.progress.and_then(|progress| progress.outcome);
            counts.finished += usize::from(outcome.is_some_and(|outcome| outcome.finish().is_some()));
            counts.playing += usize::from(seat.person && outcome.is_none());
        }
        counts
    }
}

impl Row {
    pub(crate) fn new(id: MemberId) -> Self {
        Self {
            id,
            seat: None,
            watcher: None,
            standing: None,
            rating: None,
            score: None,
            place_so_far: None,
            in_line: None,
            token: None,
            is_removed: false,
            is_name_fixed: false,
        }
    }

    /// What they are called.
    pub fn name(&self) -> Option<&str> {
        let in_race =
            self.seat.as_ref().map(|seat| &seat.name).or(self.watcher.as_ref().map(|watcher| &watcher.name));
        in_race.or(self.score.as_ref().map(|score| &score.name)).map(String::as_str)
    }
}

/// Lower is earlier on the end screen: by place, and then the unrated by their figures.
fn result_order(standing: &Standing) -> (usize, u32, usize) {
    (standing.place.unwrap_or(usize::MAX), standing.finish.map_or(0, |finish| finish.time_ms), standing.moves)
}

impl Scene {
    /// What goes with a whole view that has come by itself, as that of a race which a device runs. It has no table,
    /// and no rows.
    pub fn around(view: &View) -> Self {
        Self {
            revision: view.revision,
            race: View { seats: Vec::new(), watchers: Vec::new(), ..view.clone() },
            table: None,
            counts: Counts::of(view),
            rows: Vec::new(),
            followed: Vec::new(),
        }
    }

    /// Whether this seat's position is kept fresh. Once the race has ended, or with a whole view, all are.
    pub fn follows(&self, seat: MemberId) -> bool {
        self.followed.is_empty() || self.followed.contains(&seat)
    }

    /// The row of this member, if the scene has it.
    pub fn row(&self, id: MemberId) -> Option<&Row> {
        self.rows.iter().find(|row| row.id == id)
    }

    /// The view that its rows make. In a crowd that holds only some of the seats.
    pub fn view(&self) -> View {
        let mut view = View { revision: self.revision, ..self.race.clone() };
        for row in &self.rows {
            view.seats.extend(row.seat.clone());
            view.watchers.extend(row.watcher.clone());
            let Stage::Ended(results) = &mut view.stage else { continue };
            results.ratings.extend(row.rating);
            if let Some(standing) = &row.standing {
                let before =
                    results.standings.partition_point(|other| result_order(other) <= result_order(standing));
                results.standings.insert(before, standing.clone());
            }
        }
        view
    }
}
