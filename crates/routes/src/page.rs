//! The list of pages.

use api::Leaderboard;
use journal::EntryId;
use puzzle::{Board, Dealt, Shuffle, Size, coach::Part};
use race::{Code, Day, GhostId, Level, RaceId, TableId};

use crate::Section;

/// A page, with all that its path says. Parse a path to get one, and display one to get its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// `/`
    Home,
    /// `/r/ID`: a race that the server runs, at whatever stage it is.
    Race(RaceId),
    /// `/r/~ID`: a table's own link, which leads to the race that it is at now. An app from before there were tables
    /// passes over the tilde, and opens the table's first race.
    Table(TableId),
    /// `/r/CODE`: leads to the race that a table is at now.
    Code(Code),
    /// `/p/ID`: a race that one device ran by itself.
    LocalRace(RaceId),
    /// `/now/3/beginner`: starts a race against pacers. What is left out is chosen to suit the player.
    RaceNow(Option<Size>, Option<Level>),
    /// `/quick/4`: looks for strangers to race.
    Quick(Size),
    /// `/daily/4`
    Daily(Size),
    /// `/g/ID`: a solve that was sent to be raced.
    Ghost(GhostId),
    /// `/lesson`: leads to the lesson that the player has come to.
    Lesson,
    /// `/learn`: the course and the drills.
    Learn,
    /// `/learn/3`: a lesson of the course, counted from 1.
    Course(usize),
    /// `/coach/4/stage-2/1-2-3-4-…`: a part of a solve, to play with the coach. With no position, it gets a random one.
    Coach(Part, Option<Board>),
    /// `/b/1-2-3-4-5-6-7-0-8`: a board to play alone, by its tiles.
    Board(Board),
    /// `/b/4/full/SEED`: a board to play alone, by its seed.
    Dealt(Dealt),
    /// `/solo/4/quick`: freshly dealt boards, one after another.
    Solo(Size, Shuffle),
    /// `/solve/ID`: a game or a race in the player's journal.
    Solve(EntryId),
    /// `/r/ID/replay`
    Replay(Subject),
    /// `/r/ID/review`
    Review(Subject),
    /// `/r/ID/coach`: the rest of the player's own board, with the coach.
    Finish(Subject),
    /// `/leaderboard/4/full/rating/all`, whose words may come in any order or be left out.
    Leaderboard(Leaderboard),
    /// `/dailies/4/2027-01-18`: the calendar of past daily boards, at that day or else at yesterday.
    Dailies(Size, Option<Day>),
    /// `/best/ID`: the solve behind a best time, to race or to watch.
    Best(GhostId),
    /// `/best/ID/replay`
    BestReplay(GhostId),
    /// `/you`, which was once `/profile`.
    You,
    /// `/recover#KEY`. The key is in the fragment, which no server or proxy is sent.
    Recover,
    /// `/carry/CODE`. The code is only filled into a field, so it may be wrong or empty.
    Carry(String),
    /// `/paste`
    Paste,
    /// `/statistics`: the same page as [`Page::You`], with all its figures on show.
    Statistics,
    /// `/settings`
    Settings,
    /// `/privacy`
    Privacy,
    /// `/help`
    Help,
}

/// What a replay or a review is of, or what the coach finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A race that the server ran.
    Race(RaceId),
    /// A race that one device ran by itself.
    LocalRace(RaceId),
    /// The player's own play, as their journal has it.
    Solve(EntryId),
    /// The game alone that release 0.1.0 last sent for review on this device.
    Solo,
}

impl Page {
    /// The section that its path is in.
    pub fn section(&self) -> Section {
        match self {
            Self::Home => Section::Home,
            Self::Race(_) | Self::Table(_) | Self::Code(_) => Section::Race,
            Self::LocalRace(_) => Section::LocalRace,
            Self::RaceNow(..) => Section::RaceNow,
            Self::Quick(_) => Section::Quick,
            Self::Daily(_) => Section::Daily,
            Self::Ghost(_) => Section::Ghost,
            Self::Lesson => Section::Lesson,
            Self::Learn | Self::Course(_) => Section::Learn,
            Self::Coach(..) => Section::Coach,
            Self::Board(_) | Self::Dealt(_) => Section::Board,
            Self::Solo(..) => Section::Solo,
            Self::Solve(_) => Section::Solve,
            Self::Replay(subject) | Self::Review(subject) | Self::Finish(subject) => match subject {
                Subject::Race(_) => Section::Race,
                Subject::LocalRace(_) => Section::LocalRace,
                Subject::Solve(_) => Section::Solve,
                Subject::Solo => Section::Solo,
            },
            Self::Leaderboard(_) => Section::Leaderboard,
            Self::Dailies(..) => Section::Dailies,
            Self::Best(_) | Self::BestReplay(_) => Section::Best,
            Self::You => Section::You,
            Self::Recover => Section::Recover,
            Self::Carry(_) => Section::Carry,
            Self::Paste => Section::Paste,
            Self::Statistics => Section::Statistics,
            Self::Settings => Section::Settings,
            Self::Privacy => Section::Privacy,
            Self::Help => Section::Help,
        }
    }
}
