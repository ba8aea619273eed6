//! Whatever is read must be read the same when it is written out again.

#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use puzzle::{Board, BoardReader, Route, Seed, Size};
use reader::{Goal, Options, Source, slidysim};

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert_eq!(read.to_string().parse().ok(), Some(read));
    }
}

/// The forgiving reader agrees with the strict one, and reads back whatever it finds.
fn read_as_brought(text: &str) {
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(reader::read_board(text, Options::default()).map(|found| found.board), Ok(board));
    }
    if let Ok(route) = text.parse::<Route>() {
        assert_eq!(reader::read_route(text), Ok(route));
    }
    let goal = if text.len().is_multiple_of(4) { Goal::GapFirst } else { Goal::GapLast };
    let options = Options { goal, size: None };
    for found in reader::read_boards(text, options).into_iter().filter_map(|entry| entry.found.ok()) {
        let again = reader::read_board(&goal.write(found.board), options);
        assert_eq!(again.map(|again| again.board), Ok(found.board));
        if let Source::Solution(route) = &found.source {
            let link = slidysim::link(found.board, route, &[]);
            let again = reader::read_board(&link, Options::default()).expect("a link of ours is read");
            assert_eq!((again.board, &again.source), (found.board, &found.source));
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    read_as_brought(text);
    round_trip::<Board>(text);
    round_trip::<Route>(text);
    round_trip::<Seed>(text);
    round_trip::<Size>(text);
    round_trip::<race::Name>(text);
    round_trip::<race::Code>(text);
    let mut reader = BoardReader::default();
    let boards: Vec<_> = text.lines().flat_map(|line| reader.line(line)).collect();
    for board in boards.into_iter().chain(reader.end()).filter_map(|read| read.board.ok()) {
        assert_eq!(Board::from_tiles(board.tiles()), Ok(board));
    }
});
