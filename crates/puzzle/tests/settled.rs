use puzzle::{Board, Direction, Size};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The rule word for word: the whole rectangle from the top left corner to the tile is at home.
fn by_rectangles(board: &Board) -> usize {
    let side = board.size().side();
    let is_home = |square: usize| usize::from(board.tiles()[square]) == square + 1;
    let is_settled =
        |&corner: &usize| (0..=corner).filter(|square| square % side <= corner % side).all(is_home);
    (0..side * side).filter(is_settled).count()
}

#[test]
fn rows_and_fringes_both_count_and_a_stray_tile_at_home_does_not() {
    let progress = |text| (board(text).settled(), board(text).settled_rows());
    assert_eq!(progress("1 2 3 4/5 6 7 8/10 13 11 12/9 14 15 0"), (8, 2));
    assert_eq!(progress("1 2 3 4/5 7 11 8/9 10 6 12/13 14 15 0"), (7, 1));
    assert_eq!(progress("2 3 1/4 5 6/7 8 0"), (0, 0));
    assert_eq!(progress("1 2 3/4 5 6/7 0 8"), (7, 2));
    assert_eq!(progress("1 2 3/4 5 6/7 8 0"), (8, 3));
}

#[test]
fn every_position_near_done_agrees_with_the_rule_as_it_is_worded() {
    for size in [Size::THREE, Size::FOUR, Size::FIVE, Size::SIX] {
        let mut positions = vec![Board::done(size)];
        for _ in 0..8 {
            let slid = |mut position: Board, way| position.slide(way).ok().map(|()| position);
            positions = positions
                .iter()
                .flat_map(|&from| Direction::ALL.map(|way| slid(from, way)))
                .flatten()
                .collect();
            for position in &positions {
                assert_eq!(position.settled(), by_rectangles(position), "{position}");
            }
        }
    }
}
