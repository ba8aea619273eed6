//! Whatever is read must be read the same when it is written out again.

#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use puzzle::{Board, BoardReader, Route, Seed, Size};

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert_eq!(read.to_string().parse().ok(), Some(read));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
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
