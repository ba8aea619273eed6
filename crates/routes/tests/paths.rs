//! Every released path keeps its page.

use api::{By, Leaderboard, Period};
use puzzle::{BoardError, Dealt, Seed, Shuffle, Size};
use race::{Day, Level};
use routes::{LinkError, Page, Section, Subject};

const RACE: &str = "34679CDFGHJKMNPRTV";

fn pages() -> Vec<(String, Page)> {
    let race = RACE.parse().unwrap();
    let dealt = Dealt { seed: Seed(171), size: Size::FIVE, shuffle: Shuffle::Full };
    let leaderboard =
        Leaderboard { size: Size::THREE, shuffle: Shuffle::Quick, by: By::Time, period: Period::Week };
    let pages = [
        ("/", Page::Home),
        ("/r/ID", Page::Race(race)),
        ("/r/~ID", Page::Table(race)),
        ("/r/34679CDF", Page::Code("34679CDF".parse().unwrap())),
        ("/p/ID", Page::LocalRace(race)),
        ("/now", Page::RaceNow(None, None)),
        ("/now/5", Page::RaceNow(Some(Size::FIVE), None)),
        ("/now/3/beginner", Page::RaceNow(Some(Size::THREE), Some(Level::Beginner))),
        ("/quick/6", Page::Quick(Size::SIX)),
        ("/daily/3", Page::Daily(Size::THREE)),
        ("/g/34679CDFGHJKMNPR", Page::Ghost("34679CDFGHJKMNPR".parse().unwrap())),
        ("/lesson", Page::Lesson),
        ("/learn", Page::Learn),
        ("/learn/3", Page::Course(3)),
        ("/coach/4/step-3", Page::Coach("4/step-3".parse().unwrap(), None)),
        (
            "/coach/3/stage-2/1-2-3-4-5-6-7-0-8",
            Page::Coach("3/stage-2".parse().unwrap(), "1 2 3/4 5 6/7 0 8".parse().ok()),
        ),
        ("/b/1-2-3-4-5-6-7-0-8", Page::Board("1 2 3/4 5 6/7 0 8".parse().unwrap())),
        ("/b/5/full/000000000000000000000000000000ab", Page::Dealt(dealt)),
        ("/solo/6/full", Page::Solo(Size::SIX, Shuffle::Full)),
        ("/r/ID/replay", Page::Replay(Subject::Race(race))),
        ("/p/ID/review", Page::Review(Subject::LocalRace(race))),
        ("/r/ID/coach", Page::Finish(Subject::Race(race))),
        ("/solo/review", Page::Review(Subject::Solo)),
        ("/leaderboard/3/quick/time/week", Page::Leaderboard(leaderboard)),
        ("/dailies/5", Page::Dailies(Size::FIVE, None)),
        ("/dailies/3/2027-01-18", Page::Dailies(Size::THREE, Some(Day(20_836)))),
        ("/best/34679CDFGHJKMNPR", Page::Best("34679CDFGHJKMNPR".parse().unwrap())),
        ("/best/34679CDFGHJKMNPR/replay", Page::BestReplay("34679CDFGHJKMNPR".parse().unwrap())),
        ("/you", Page::You),
        ("/recover", Page::Recover),
        ("/solve/ID", Page::Solve(race)),
        ("/solve/ID/replay", Page::Replay(Subject::Solve(race))),
        ("/carry", Page::Carry(String::new())),
        ("/carry/34679CDFGH", Page::Carry("34679CDFGH".into())),
        ("/paste", Page::Paste),
        ("/statistics", Page::Statistics),
        ("/settings", Page::Settings),
        ("/privacy", Page::Privacy),
        ("/help", Page::Help),
    ];
    pages.into_iter().map(|(path, page)| (path.replace("ID", RACE), page)).collect()
}

#[test]
fn every_page_is_written_as_its_path_and_is_in_its_section() {
    for (path, page) in pages() {
        assert_eq!(page.to_string(), path);
        assert_eq!(Section::of(&path), Some(page.section()), "{path}");
    }
}

#[test]
fn a_link_that_a_chat_has_changed_leads_to_the_same_page() {
    for (path, page) in pages() {
        let endings = ["", "/", ".", ",", ").", "!"].map(|ending| format!("{path}{ending}"));
        for changed in endings.into_iter().chain([path.to_uppercase(), path.to_lowercase()]) {
            assert_eq!(changed.parse(), Ok(page.clone()), "{changed}");
        }
    }
}

#[test]
fn choices_that_are_left_out_are_the_usual_ones() {
    for (short, whole) in [
        ("/index.html", "/"),
        ("/solo", "/solo/4/quick"),
        ("/quick", "/quick/4"),
        ("/daily/nine", "/daily/4"),
        ("/dailies/2027-01-18", "/dailies/4/2027-01-18"),
        ("/dailies/3/2027-02-30", "/dailies/3"),
        ("/dailies/3/1969-12-31", "/dailies/3"),
        ("/now/expert/5x5", "/now/5/expert"),
        ("/leaderboard", "/leaderboard/4/full/rating/all"),
        ("/leaderboard/today/6", "/leaderboard/6/full/rating/today"),
    ] {
        assert_eq!(short.parse::<Page>().unwrap().to_string(), whole);
    }
}

#[test]
fn a_broken_link_names_its_cause() {
    for (path, cause) in [
        ("/nowhere", LinkError::UnknownPage),
        ("/help/me", LinkError::UnknownPage),
        ("/solo/9/full", LinkError::UnknownPage),
        ("/r/cut", LinkError::UnknownRace),
        ("/r", LinkError::UnknownRace),
        ("/best/cut", LinkError::UnknownPage),
        ("/g/cut", LinkError::UnknownGhost),
        ("/b/1-2-3-4-5-6-8-7-0", LinkError::Board(BoardError::Unsolvable)),
        ("/b/9/full/ab", LinkError::Size),
        ("/b/4/full/ab", LinkError::Seed),
        ("/b/4/slow/000000000000000000000000000000ab", LinkError::Shuffle),
    ] {
        assert_eq!(path.parse::<Page>(), Err(cause), "{path}");
    }
}

#[test]
fn the_profile_is_now_you() {
    assert_eq!("/profile".parse(), Ok(Page::You));
}
