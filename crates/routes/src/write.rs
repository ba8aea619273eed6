//! Pages to paths.

use std::fmt;

use api::{By, Leaderboard, Period};
use puzzle::{Board, Dealt};

use crate::{Page, Subject};

pub(crate) fn by_word(by: By) -> &'static str {
    match by {
        By::Rating => "rating",
        By::Time => "time",
    }
}

pub(crate) fn period_word(period: Period) -> &'static str {
    match period {
        Period::Today => "today",
        Period::Week => "week",
        Period::All => "all",
    }
}

fn write_subject(f: &mut fmt::Formatter, subject: Subject, last_word: &str) -> fmt::Result {
    match subject {
        Subject::Race(id) | Subject::LocalRace(id) | Subject::Solve(id) => write!(f, "/{id}/{last_word}"),
        Subject::Solo => write!(f, "/{last_word}"),
    }
}

fn write_tiles(f: &mut fmt::Formatter, board: Board) -> fmt::Result {
    write!(f, "/{}", board.to_string().replace([' ', '/'], "-"))
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "/{}", self.section().word())?;
        match self {
            Self::Race(id) | Self::LocalRace(id) | Self::Solve(id) => write!(f, "/{id}"),
            Self::Table(id) => write!(f, "/~{id}"),
            Self::Code(code) => write!(f, "/{code}"),
            Self::BestReplay(id) => write!(f, "/{id}/replay"),
            Self::Ghost(id) | Self::Best(id) => write!(f, "/{id}"),
            Self::RaceNow(size, level) => {
                if let Some(size) = size {
                    write!(f, "/{}", size.side())?;
                }
                level.map_or(Ok(()), |level| write!(f, "/{}", level.word()))
            }
            Self::Quick(size) | Self::Daily(size) => write!(f, "/{}", size.side()),
            Self::Board(board) => write_tiles(f, *board),
            Self::Course(number) => write!(f, "/{number}"),
            Self::Coach(part, board) => {
                write!(f, "/{part}")?;
                board.map_or(Ok(()), |board| write_tiles(f, board))
            }
            Self::Dealt(Dealt { seed, size, shuffle }) => {
                write!(f, "/{}/{}/{seed}", size.side(), shuffle.key())
            }
            Self::Solo(size, shuffle) => write!(f, "/{}/{}", size.side(), shuffle.key()),
            Self::Replay(subject) => write_subject(f, *subject, "replay"),
            Self::Review(subject) => write_subject(f, *subject, "review"),
            Self::Finish(subject) => write_subject(f, *subject, "coach"),
            Self::Leaderboard(Leaderboard { size, shuffle, by, period }) => {
                write!(f, "/{}/{}/{}/{}", size.side(), shuffle.key(), by_word(*by), period_word(*period))
            }
            Self::Dailies(size, None) => write!(f, "/{}", size.side()),
            Self::Dailies(size, Some(day)) => write!(f, "/{}/{}", size.side(), day.date()),
            Self::Carry(code) if !code.is_empty() => write!(f, "/{code}"),
            Self::Home
            | Self::Lesson
            | Self::Learn
            | Self::You
            | Self::Recover
            | Self::Carry(_)
            | Self::Paste
            | Self::Statistics
            | Self::Settings
            | Self::Privacy
            | Self::Help => Ok(()),
        }
    }
}
