//! What is wrong with something that a player has typed or pasted.

use puzzle::BoardError;
use race::{IdError, NameError, Terms};

use super::t;

/// Why a text is no board.
pub fn board_error(error: &BoardError) -> String {
    match error {
        BoardError::Squares(found) => t!(board_squares, found),
        BoardError::Row { row, found, rows } => t!(board_row, row, found, rows),
        BoardError::Rows { width, rows } => t!(board_rows, width, rows),
        BoardError::TwoKindsOfGap(tile) => t!(board_two_kinds_of_gap, tile),
        BoardError::NotATile(word) => t!(board_not_a_tile, word),
        BoardError::NoSuchTile { tile, size } => t!(board_no_such_tile, tile, size),
        BoardError::Twice(tile) => t!(board_tile_twice, tile),
        BoardError::Gaps => t!(board_gaps),
        BoardError::Unsolvable => t!(board_unsolvable),
    }
}

/// Why a text is no code.
pub fn code_error(error: IdError) -> String {
    match error {
        IdError::Length { expected, found } => t!(code_length, expected, found),
        IdError::Letter(letter) => t!(code_letter, letter),
    }
}

/// Why a text is no name.
pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!(name_empty),
        NameError::TooLong => t!(name_too_long, most = Terms::default().most_name_chars),
    }
}

#[test]
fn the_app_gives_the_same_cause_as_the_command_line() {
    for text in [
        "1 2 3",
        "1 2 3/4 5/6 7 8",
        "1 2 3/4 5 6",
        "1 2 3/4 5 6/7 9 0",
        "1 2 3/4 5 6/7 8 z7",
        "1 2 3/4 5 6/7 12 0",
        "1 2 3/4 5 7/7 8 0",
        "1 2 3/4 5 6/7 0 0",
        "1 2 3/4 5 6/8 7 0",
    ] {
        let error = text.parse::<puzzle::Board>().unwrap_err();
        assert_eq!(board_error(&error).to_lowercase(), format!("{error}."));
    }
}
