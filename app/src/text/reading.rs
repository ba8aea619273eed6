//! Why a pasted text holds no board.

use puzzle::RouteError;
use reader::ReadError;

use super::{mistakes::board_error, t};

/// Why a pasted text holds no board.
pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Board(cause) => board_error(cause),
        ReadError::Route(RouteError::NotAMove(letter)) => t!(paste_not_a_move, letter),
        ReadError::Route(RouteError::Zero(letter)) => t!(paste_zero_moves, letter),
        ReadError::Route(RouteError::TooLong) => t!(paste_too_many_moves),
        ReadError::OtherGoal => t!(paste_other_goal),
        ReadError::UnmarkedGap(row) => t!(paste_unmarked_gap, row),
        ReadError::Shape { width, height } => t!(paste_shape, width, height),
        ReadError::OtherSize { stated, found } => t!(paste_other_size, stated, found),
        ReadError::OffTheBoard(size) => t!(paste_off_the_board, size),
        ReadError::Several(count) => t!(paste_several, count),
        ReadError::DamagedLink => t!(paste_bad_link),
        ReadError::LinkTooLarge => t!(paste_link_too_large),
        ReadError::LinkGoal => t!(paste_link_goal),
    }
}
