use proptest::{prelude::*, test_runner::RngSeed};
use puzzle::{Board, BoardError, Direction, Route, RouteError, Run, Seed, Shuffle, Size, deal};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn a_tap_slides_the_run_between_the_tile_and_the_gap() {
    let start = board("7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12");
    let run = |direction, tiles| Some(Run { direction, tiles });
    assert_eq!(start.tap(0), run(Direction::Right, 2));
    assert_eq!(start.tap(3), run(Direction::Left, 1));
    assert_eq!(start.tap(14), run(Direction::Up, 3));
    assert_eq!(Board::done(Size::SIX).tap(5), run(Direction::Down, 5));
    for idle in [2, 4, 7, 15, 18] {
        assert_eq!(start.tap(idle), None, "square {idle}");
    }
}

#[test]
fn an_arrow_moves_the_gap_and_does_nothing_against_an_edge() {
    let done = Board::done(Size::THREE);
    assert_eq!(done.arrow(Direction::Up), Some(Run { direction: Direction::Down, tiles: 1 }));
    assert_eq!(done.arrow(Direction::Left), Some(Run { direction: Direction::Right, tiles: 1 }));
    assert_eq!((done.arrow(Direction::Down), done.arrow(Direction::Right)), (None, None));
    assert_eq!(board("1 2 3/0 4 6/7 5 8").arrow(Direction::Left), None, "the gap does not wrap round");
}

#[test]
fn a_wrong_board_is_refused_with_its_cause() {
    assert_eq!(refusal("1 2 3/4 5 7/7 8 0"), "tile 7 is there twice");
    assert_eq!(refusal("1 2 3/4 5 6/8 7 0"), "this arrangement cannot be solved");
    assert_eq!(refusal("1 2 3/4 5 0/7 8 0"), "there is more than one gap");
    assert_eq!(refusal("1 2 3/4 5 6/7 10 0"), "a 3×3 board has no tile 10");
    assert_eq!(refusal("1 2 3/4 five 6/7 8 0"), "“five” is not a tile number");
    assert_eq!(refusal("1 2 3/4 5/6 7 8 0"), "row 2 has 2 squares, but a board of 3 rows needs 3 in each");
    assert_eq!(refusal("1 2/3 0"), "a board has 9, 16, 25 or 36 squares, and this has 4");
    assert_eq!(refusal(""), "a board has 9, 16, 25 or 36 squares, and this has 0");
    assert!(serde_json::from_str::<Board>("\"1 2 3/4 5 6/8 7 0\"").is_err());
}

#[test]
fn a_wrong_route_is_refused_with_its_cause() {
    assert_eq!("R2X".parse::<Route>(), Err(RouteError::NotAMove('X')));
    assert_eq!("2R".parse::<Route>(), Err(RouteError::NotAMove('2')));
    assert_eq!("R0".parse::<Route>(), Err(RouteError::Zero('R')));
    assert_eq!("UR99999999999999999999999".parse::<Route>(), Err(RouteError::TooLong));
}

#[test]
fn a_line_costs_its_tiles_less_their_longest_rising_sequence() {
    assert_eq!(board("4 3 2 1/5 6 7 8/9 10 11 12/13 14 15 0").linear_conflict(), 6, "pairs would give 12");
    assert_eq!(board("13 2 3 4/9 6 7 8/5 10 11 12/1 14 15 0").linear_conflict(), 6, "in a column too");
    assert_eq!(board("2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0").linear_conflict(), 2, "one tile steps aside");
    assert_eq!(board("1 2 3/4 5 6/0 7 8").linear_conflict(), 0, "the gap is in nobody's way");
}

fn any_board() -> impl Strategy<Value = Board> {
    (any::<u128>(), 0..4usize).prop_map(|(seed, size)| deal(Seed(seed), Size::ALL[size], Shuffle::Quick))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_reads_back_as_it_was_written(start in any_board()) {
        prop_assert_eq!(start.to_string().parse(), Ok(start));
    }

    #[test]
    fn a_route_reads_back_as_it_was_written(ways in prop::collection::vec(0..4usize, 0..60)) {
        let route: Route = ways.into_iter().map(|way| Direction::ALL[way]).collect();
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn swapping_two_tiles_cannot_be_solved(start in any_board()) {
        let mut tiles = start.tiles().to_vec();
        tiles.swap(start.square_of(1).unwrap(), start.square_of(5).unwrap());
        prop_assert_eq!(Board::from_tiles(&tiles), Err(BoardError::Unsolvable));
    }

    #[test]
    fn a_tap_leaves_the_gap_under_the_finger(mut at in any_board(), square in 0..36usize) {
        if let Some(run) = at.tap(square) {
            (0..run.tiles).for_each(|_| at.slide(run.direction).unwrap());
            prop_assert_eq!(at.gap(), square);
        }
    }

    #[test]
    fn moves_agree_with_the_oracle(mut at in any_board(), way in 0..4usize) {
        let expected = oracle::step(at.tiles(), Direction::ALL[way].letter());
        prop_assert_eq!(at.slide(Direction::ALL[way]).ok().map(|()| at.tiles().to_vec()), expected);
    }

    #[test]
    fn no_text_makes_a_parser_panic(text in "[0-9UDLRudlr_ ,/\\[\\]#\n–é-]{0,60}") {
        if let Ok(read) = text.parse::<Board>() {
            prop_assert_eq!(Board::from_tiles(read.tiles()), Ok(read));
        }
        prop_assert!(text.parse::<Route>().map_or(true, |route| route.len() <= Route::MOST_MOVES));
    }
}

#[test]
fn a_size_is_read_as_a_number_or_a_square() {
    assert_eq!(["5", "5x5", " 5 × 5 "].map(str::parse), [Ok(Size::FIVE); 3]);
    assert!(["2", "7", "4x5", ""].iter().all(|text| text.parse::<Size>().is_err()));
    assert_eq!(serde_json::to_string(&Size::ALL).unwrap(), "[3,4,5,6]");
    assert_eq!(Size::ALL.map(Size::has_fewest), [true, true, false, false]);
}

#[test]
fn a_route_may_have_a_hundred_thousand_moves_and_no_more() {
    assert_eq!("U50000D50000".parse::<Route>().map(|route| route.len()), Ok(100_000));
    assert_eq!("U50000D50001".parse::<Route>(), Err(RouteError::TooLong));
}

#[test]
fn a_route_is_played_by_a_tap_for_each_run() {
    let (mut at, route) = (board("1 2 3/0 5 6/4 7 8"), "UL2".parse::<Route>().unwrap());
    let taps = route.runs().map(|run| {
        assert!(!at.is_done());
        let square = at.square_for(run).unwrap();
        (0..run.tiles).for_each(|_| at.slide(run.direction).unwrap());
        (square, run.direction.word())
    });
    assert_eq!(taps.collect::<Vec<_>>(), [(6, "up"), (8, "left")]);
    assert_eq!(at.square_for(Run { direction: Direction::Down, tiles: 3 }), None);
}

#[test]
fn manhattan_distance_counts_rows_and_columns() {
    assert_eq!(board("8 6 7/2 5 4/3 0 1").manhattan(), 21);
    assert_eq!(board("1 2 3 4/7 6 5 8/10 9 11 12/13 14 15 0").lower_bound(), 12);
}
