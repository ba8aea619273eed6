//! What release 0.1.0 stored. Its keys are only read, since a tab of that release may still be open and using them.
//! Beside each is a mark of how much has been taken in.

use journal::{Entry, Kind, OpenGame};
use puzzle::{Shuffle, Size};
use race::{MoveLog, Race, solo::Game};

use super::local_races;
use crate::platform::{
    clock,
    storage::{self, Stored},
};

/// The game that release 0.1.0 last sent for review.
pub const REVIEWED: Stored<Game> = Stored::at("tilerace.reviewed-game.1");
/// A key that starts so has a line of JSON for each attempt at one kind of board.
pub(super) const ATTEMPTS: &str = "tilerace.attempts.";

fn mark_for(key: &str) -> String {
    key.replacen("tilerace.", "tilerace.taken.", 1)
}

/// The unfinished games that have changed since this was last called.
pub(super) fn new_games() -> impl Iterator<Item = OpenGame> {
    let take = |(key, is_linked): (&str, bool)| {
        let text = storage::read(key).filter(|text| storage::read(&mark_for(key)).as_ref() != Some(text))?;
        let game: Option<Game> = json::read(text.as_bytes()).ok();
        storage::write(&mark_for(key), text);
        Some(OpenGame::inherited(game.filter(|game| !game.is_finished())?, is_linked, clock::unix()))
    };
    [("tilerace.game.1", false), ("tilerace.known-game.1", true)].into_iter().filter_map(take)
}

/// Entries that are not known to be in the journal yet.
#[derive(Default)]
pub(super) struct Backlog {
    pub entries: Vec<Entry>,
    /// Each mark, with the length of the text that has been read.
    marks: Vec<(String, usize)>,
}

fn entry_of(race: &Race) -> Option<Entry> {
    let record = race.record().ok()?;
    let own = record.seats.iter().find(|seat| seat.person)?;
    let log: MoveLog = own.route.iter().zip(own.times.iter().copied()).collect();
    Entry::of_race(&race.view(), own.seat, record.seats.len(), &log)
}

impl Backlog {
    pub fn read() -> Self {
        let mut backlog = Self::default();
        for size in Size::ALL {
            for shuffle in Shuffle::ALL {
                backlog.read_attempts((size, shuffle));
            }
        }
        if backlog.unread(local_races::KEY).is_some() {
            backlog.entries.extend(local_races::all().iter().filter_map(entry_of));
        }
        backlog
    }

    /// The text at a key from its mark on, unless that is its end.
    fn unread(&mut self, key: &str) -> Option<String> {
        let text = storage::read(key)?;
        let taken = Stored::named(mark_for(key)).load().unwrap_or(0);
        if taken == text.len() {
            return None;
        }
        self.marks.push((mark_for(key), text.len()));
        Some(text.get(taken..).unwrap_or(&text).into())
    }

    fn read_attempts(&mut self, kind @ (size, shuffle): Kind) {
        let lines =
            self.unread(&format!("{ATTEMPTS}{}.{}.1", size.side(), shuffle.key())).unwrap_or_default();
        let attempts = lines.lines().filter_map(|line| json::read(line.as_bytes()).ok());
        self.entries.extend(attempts.map(|attempt| Entry::of_attempt(kind, attempt)));
    }

    /// Call this once the entries are filed.
    pub fn mark_taken(self) {
        for (mark, length) in self.marks {
            Stored::named(mark).save(&length);
        }
    }
}
