//! The board in words, for a screen reader and for advice.

use puzzle::{Board, Direction, Run};

use super::{t, terms::list};

/// A tile's number, or the word for the gap.
pub fn tile(tile: u8) -> String {
    if tile == 0 { t!(board_gap) } else { tile.to_string() }
}

fn tiles(tiles: &[u8]) -> String {
    list(&tiles.iter().copied().map(tile).collect::<Vec<_>>())
}

/// Every tile, row by row.
pub fn whole(board: &Board) -> String {
    let rows: Vec<String> = board.tiles().chunks(board.size().side()).map(tiles).collect();
    t!(board_in_words, rows = rows.join(&t!(board_between_rows)))
}

/// The tile that would go this way, if any can.
pub fn tile_that_goes(board: Board, direction: Direction) -> Option<u8> {
    Some(board.tiles()[board.square_for(direction.into())?])
}

/// What to say after a run, given the board before it.
pub fn moved(mut board: Board, Run { direction, tiles: count }: Run) -> String {
    let mut moved = Vec::new();
    for _ in 0..count {
        moved.extend(tile_that_goes(board, direction));
        board.slide(direction).ok();
    }
    let side = board.size().side();
    t!(
        board_moved,
        tile = tiles(&moved),
        direction,
        row = board.gap() / side + 1,
        column = board.gap() % side + 1
    )
}

#[test]
fn a_board_and_a_run_are_read_out() {
    let board: Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    assert_eq!(whole(&board), "Board: 1, 2, 3; 4, 5, 6; gap, 7, 8");
    assert_eq!(
        moved(board, Run { direction: Direction::Left, tiles: 2 }),
        "7, 8 left. Gap in row 3, column 3."
    );
    assert_eq!(tile_that_goes(board, Direction::Up), None);
}
