//! Paths to pages.

use std::str::FromStr;

use api::{By, Leaderboard, Period};
use puzzle::{BoardError, Dealt, Shuffle, Size, coach::Part};
use race::{Date, Day, Level};

use crate::{
    Page, Section, Subject,
    section::tidy,
    write::{by_word, period_word},
};

/// Why a path leads to no page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It is nothing like any page's path.
    UnknownPage,
    /// It starts as a race's link does, but holds no id or code.
    UnknownRace,
    /// It starts as a ghost's link does, but holds no id.
    UnknownGhost,
    /// A board's link holds tiles that are no board.
    Board(BoardError),
    /// A dealt board's link holds no size.
    Size,
    /// A dealt board's link holds no seed.
    Seed,
    /// A dealt board's link holds no shuffle.
    Shuffle,
}

impl FromStr for Page {
    type Err = LinkError;

    /// Reads a path that starts with `/` and has no query. It forgives what links pick up in chats.
    fn from_str(path: &str) -> Result<Self, LinkError> {
        let section = Section::of(path).ok_or(LinkError::UnknownPage)?;
        let path = tidy(path);
        let words: Vec<&str> = path.split('/').skip(2).collect();
        match (section, &words[..]) {
            (Section::Home, []) => Ok(Self::Home),
            (Section::Race, _) => race(&words).ok_or(LinkError::UnknownRace),
            (Section::LocalRace, _) => local_race(&words).ok_or(LinkError::UnknownPage),
            (Section::RaceNow, _) => Ok(Self::RaceNow(any_of(&words), level(&words))),
            (Section::Quick, _) => Ok(Self::Quick(any_of(&words).unwrap_or_default())),
            (Section::Daily, _) => Ok(Self::Daily(any_of(&words).unwrap_or_default())),
            (Section::Ghost, _) => ghost(&words).ok_or(LinkError::UnknownGhost),
            (Section::Lesson, []) => Ok(Self::Lesson),
            (Section::Learn, []) => Ok(Self::Learn),
            (Section::Learn, [number]) => {
                number.parse().map(Self::Course).map_err(|_| LinkError::UnknownPage)
            }
            (Section::Coach, [size, part, tiles @ ..]) => coach(size, part, tiles),
            (Section::Board, [tiles]) => tiles.parse().map(Self::Board).map_err(LinkError::Board),
            (Section::Board, [size, shuffle, seed]) => dealt(size, shuffle, seed).map(Self::Dealt),
            (Section::Solo, _) => solo(&words).ok_or(LinkError::UnknownPage),
            (Section::Solve, _) => solve(&words).ok_or(LinkError::UnknownPage),
            (Section::Leaderboard, _) => Ok(Self::Leaderboard(leaderboard(&words))),
            (Section::Dailies, _) => Ok(Self::Dailies(any_of(&words).unwrap_or_default(), day(&words))),
            (Section::Best, _) => best(&words).ok_or(LinkError::UnknownPage),
            (Section::You | Section::Profile, []) => Ok(Self::You),
            (Section::Recover, []) => Ok(Self::Recover),
            (Section::Carry, []) => Ok(Self::Carry(String::new())),
            (Section::Carry, [code]) => Ok(Self::Carry(code.to_ascii_uppercase())),
            (Section::Paste, []) => Ok(Self::Paste),
            (Section::Statistics, []) => Ok(Self::Statistics),
            (Section::Settings, []) => Ok(Self::Settings),
            (Section::Privacy, []) => Ok(Self::Privacy),
            (Section::Help, []) => Ok(Self::Help),
            _ => Err(LinkError::UnknownPage),
        }
    }
}

/// The first of the words that reads as a `T`.
fn any_of<T: FromStr>(words: &[&str]) -> Option<T> {
    words.iter().find_map(|word| word.parse().ok())
}

fn level(words: &[&str]) -> Option<Level> {
    Level::ALL.into_iter().find(|level| words.contains(&level.word()))
}

fn story(subject: Subject, word: &str) -> Option<Page> {
    match word {
        "replay" => Some(Page::Replay(subject)),
        "review" => Some(Page::Review(subject)),
        "coach" => Some(Page::Finish(subject)),
        _ => None,
    }
}

fn race(words: &[&str]) -> Option<Page> {
    match words {
        // Some chats escape the tilde.
        [word] if let Some(id) = word.strip_prefix('~').or(word.strip_prefix("%7e")) => {
            id.parse().map(Page::Table).ok()
        }
        [id] => id.parse().map(Page::Race).or_else(|_| id.parse().map(Page::Code)).ok(),
        [id, word] => story(Subject::Race(id.parse().ok()?), word),
        _ => None,
    }
}

fn local_race(words: &[&str]) -> Option<Page> {
    match words {
        [id] => id.parse().map(Page::LocalRace).ok(),
        [id, word] => story(Subject::LocalRace(id.parse().ok()?), word),
        _ => None,
    }
}

fn solve(words: &[&str]) -> Option<Page> {
    match words {
        [id] => id.parse().map(Page::Solve).ok(),
        [id, word] => story(Subject::Solve(id.parse().ok()?), word),
        _ => None,
    }
}

fn ghost(words: &[&str]) -> Option<Page> {
    words.first()?.parse().map(Page::Ghost).ok()
}

fn best(words: &[&str]) -> Option<Page> {
    match words {
        [id] => id.parse().map(Page::Best).ok(),
        [id, "replay"] => id.parse().map(Page::BestReplay).ok(),
        _ => None,
    }
}

/// No board is older than the epoch, so such a date is passed over like any other stray word.
fn day(words: &[&str]) -> Option<Day> {
    any_of::<Date>(words).map(Day::from).filter(|day| day.0 >= 0)
}

fn solo(words: &[&str]) -> Option<Page> {
    match words {
        [] => Some(Page::Solo(Size::default(), Shuffle::Quick)),
        [word] => story(Subject::Solo, word),
        [size, shuffle] => Some(Page::Solo(size.parse().ok()?, shuffle.parse().ok()?)),
        _ => None,
    }
}

fn coach(size: &str, part: &str, tiles: &[&str]) -> Result<Page, LinkError> {
    let part: Part = format!("{size}/{part}").parse().map_err(|_| LinkError::UnknownPage)?;
    let board = match tiles {
        [] => None,
        [tiles] => Some(tiles.parse().map_err(LinkError::Board)?),
        _ => return Err(LinkError::UnknownPage),
    };
    if board.is_some_and(|board| !part.can_begin(board)) {
        return Err(LinkError::UnknownPage);
    }
    Ok(Page::Coach(part, board))
}

fn dealt(size: &str, shuffle: &str, seed: &str) -> Result<Dealt, LinkError> {
    Ok(Dealt {
        size: size.parse().map_err(|_| LinkError::Size)?,
        seed: seed.parse().map_err(|_| LinkError::Seed)?,
        shuffle: shuffle.parse().map_err(|_| LinkError::Shuffle)?,
    })
}

/// Each word is one choice, and the other choices are the usual ones.
fn leaderboard(words: &[&str]) -> Leaderboard {
    let period = Period::ALL.into_iter().find(|&period| words.contains(&period_word(period)));
    Leaderboard {
        size: any_of(words).unwrap_or_default(),
        shuffle: any_of(words).unwrap_or(Shuffle::Full),
        by: if words.contains(&by_word(By::Time)) { By::Time } else { By::Rating },
        period: period.unwrap_or(Period::All),
    }
}
