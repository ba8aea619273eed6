//! The coach's searches, held against the oracle, and its hints, held against what they say.

use std::collections::HashSet;

use oracle::stages;
use puzzle::{
    Board, Direction, Route, Seed, Shuffle, Size,
    coach::{Advice, Aim, Coach, Pair, Part, Stage, Step},
    deal,
};

/// Gives the oracle's unnamed tiles names, in an order that can be solved.
fn board_like(blurred: &[u8]) -> Board {
    let squares = blurred.len() as u8;
    let mut spare: Vec<u8> = (1..squares).filter(|tile| !blurred.contains(tile)).collect();
    let named = |spare: &[u8]| {
        let mut spare = spare.iter().copied();
        let tiles: Vec<u8> =
            blurred.iter().map(|&tile| if tile < squares { tile } else { spare.next().unwrap() }).collect();
        Board::from_tiles(&tiles)
    };
    named(&spare).unwrap_or_else(|_| {
        spare.swap(0, 1);
        named(&spare).unwrap()
    })
}

#[test]
fn every_position_of_every_stage_is_as_far_as_the_oracle_says() {
    let mut coach = Coach::default();
    let expected = [
        ("3/stage-1", 1..=3, 3_024, 22, "14.046"),
        ("3/stage-2", 4..=8, 360, 21, "12.622"),
        ("4/stage-1", 1..=4, 524_160, 46, "26.875"),
        ("4/stage-2", 5..=8, 95_040, 34, "21.074"),
        ("4/stage-3", 9..=15, 20_160, 36, "22.678"),
    ];
    for (name, tiles, states, longest, mean) in expected {
        let part: Part = name.parse().unwrap();
        let table = stages::stage(part.size().side(), &tiles.collect::<Vec<u8>>());
        for (position, &distance) in &table {
            let board = board_like(position);
            let route = coach.shortest(part, board).unwrap();
            assert!(route.len() == distance && part.is_done(board.after(&route).unwrap()), "{board}");
        }
        let found_mean = format!("{:.3}", table.values().sum::<usize>() as f64 / states as f64);
        assert_eq!((table.len(), table.values().max(), &*found_mean), (states, Some(&longest), mean));
    }
}

/// The tiles of all the steps before this one.
fn placed_before(step: Step) -> Vec<u8> {
    Step::all(step.stage().size()).take_while(|&earlier| earlier != step).flat_map(Step::tiles).collect()
}

#[test]
fn a_steps_shortest_is_the_oracles_at_every_size() {
    let mut coach = Coach::default();
    for step in Size::ALL.into_iter().flat_map(Step::all) {
        let part = Part::Step(step);
        let rows: Vec<u8> = placed_before(step.stage().steps().next().unwrap());
        let tiles = [placed_before(step), step.tiles()].concat();
        for seed in 0..4 {
            let board = part.position(seed);
            assert_eq!(Step::in_hand(board), Some(step));
            let route = coach.shortest(part, board).unwrap();
            assert!(board.along(&route).all(|position| stages::are_home(position.tiles(), &rows)));
            assert!(stages::are_home(board.after(&route).unwrap().tiles(), &tiles));
            assert_eq!(Some(route.len()), stages::fewest_home(board.tiles(), &tiles, &rows), "{board}");
        }
    }
}

#[test]
fn a_steps_shortest_may_move_a_tile_of_its_own_row_and_bring_it_back() {
    let board = "1 2 4/0 5 3/7 8 6".parse().unwrap();
    assert_eq!(Coach::default().shortest("3/step-2".parse().unwrap(), board).unwrap().len(), 8);
}

#[test]
fn the_steps_are_those_that_help_teaches() {
    let steps: Vec<Vec<u8>> = Step::all(Size::FOUR).map(Step::tiles).collect();
    assert_eq!(format!("{steps:?}"), "[[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]]");
    let pairs: Vec<Pair> = Step::all(Size::THREE).filter_map(Step::pair).collect();
    let row = Pair { first: 2, second: 3, corner: 2, behind: 5 };
    assert_eq!(pairs, [row, Pair { first: 7, second: 4, corner: 3, behind: 4 }]);
}

#[test]
fn nothing_is_called_shortest_unless_it_is_proven() {
    let mut coach = Coach::default();
    let [first, second] = [0, 1].map(|nth| Part::Stage(Stage::all(Size::FIVE).nth(nth).unwrap()));
    assert_eq!(coach.shortest(first, first.position(1)), None);
    assert_eq!(coach.shortest(first, second.position(1)), Some(Route::default()));
    let too_early = deal(Seed(1), Size::FOUR, Shuffle::Full);
    assert_eq!(coach.shortest("4/stage-2".parse().unwrap(), too_early), None);
    assert_eq!(coach.shortest("3/stage-1".parse().unwrap(), too_early), None);
}

#[test]
fn a_part_reads_back_from_its_name() {
    for part in Size::ALL.into_iter().flat_map(Part::all) {
        assert_eq!(part.to_string().parse(), Ok(part));
    }
    assert!(["4/step-4", "4/stage-4", "7/board", ""].iter().all(|name| name.parse::<Part>().is_err()));
}

/// Holds the moves against each thing that the aim's sentence says of them.
fn check(advice: &Advice) {
    let Advice { board, aim, route, tap, rest_of_step } = advice;
    let step = advice.step();
    let positions: Vec<Board> = board.along(route).collect();
    let end = positions[route.len()];
    let moved: Vec<u8> = positions.windows(2).map(|pair| pair[1].tiles()[pair[0].gap()]).collect();
    let placed = placed_before(step);
    assert!(stages::are_home(board.tiles(), &placed) && !moved.iter().any(|tile| placed.contains(tile)));
    assert!(stages::are_home(board.after(rest_of_step).unwrap().tiles(), &step.tiles()));
    assert!(tap.runs().count() == 1 && tap.moves()[0] == route.moves()[0]);
    assert!(advice.destinations().iter().all(|&(tile, square)| end.tiles()[square] == tile));

    let Some(Pair { first, second, corner, behind }) = step.pair() else {
        assert_eq!(*aim, if step.tiles().len() == 1 { Aim::Home } else { Aim::Round });
        return assert!(stages::are_home(end.tiles(), &step.tiles()));
    };
    let is_parked = board.tiles()[corner] == first;
    let is_shut_in = |at: Board| {
        stages::fewest_to(at.tiles(), &[(second, behind)], &[&placed[..], &[first]].concat()).is_none()
    };
    let quickest = || stages::fewest_to(board.tiles(), &[(first, corner)], &placed).unwrap();
    let ends_parked = || end.tiles()[corner] == first && !is_shut_in(end);
    let ends_home = stages::are_home(end.tiles(), &[first, second]);
    let two_squares = if step.stage().is_last() { 2 } else { 2 * board.size().side() };
    let ends_away = end.tiles()[usize::from(second) - 1 + two_squares] == second;
    // Every route of the least length is followed, a move at a time.
    let quickest_all_shut_in = || {
        let mut ends = HashSet::from([*board]);
        for left in (0..quickest()).rev() {
            let next =
                ends.iter().flat_map(|at| Direction::ALL.map(|way| at.after(&Route::from_iter([way]))));
            let is_on_the_way = |at: &Board| {
                stages::are_home(at.tiles(), &placed)
                    && stages::fewest_to(at.tiles(), &[(first, corner)], &placed) == Some(left)
            };
            ends = next.flatten().filter(is_on_the_way).collect();
        }
        !ends.is_empty() && ends.into_iter().all(is_shut_in)
    };
    let is_true = match aim {
        Aim::Park => !is_parked && ends_parked() && route.len() == quickest(),
        Aim::Clear => !is_parked && ends_away && quickest_all_shut_in(),
        Aim::Free => is_parked && is_shut_in(*board) && moved.contains(&first) && ends_away,
        Aim::Follow => is_parked && !moved.contains(&first) && end.tiles()[behind] == second,
        Aim::Turn => {
            let of_the_pair = moved.iter().filter(|tile| [first, second].contains(tile)).count();
            ends_home && moved.ends_with(&[first, second]) && of_the_pair == 2
        }
        Aim::Near => ends_home && route.len() <= 4,
        Aim::Close => ends_home && route.len() == 1,
        Aim::Home | Aim::Round => false,
    };
    assert!(is_true, "{advice:?}");
}

#[test]
fn hints_say_what_their_moves_do_and_end_at_done_whatever_strays() {
    let mut coach = Coach::default();
    let mut aims = HashSet::new();
    for (size, boards) in Size::ALL.into_iter().zip([300, 60, 15, 8]) {
        for seed in 0..boards {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut board = deal(Seed(seed.into()), size, Shuffle::Full);
            let mut strays = 40;
            // With no stray move in between, a position that came again would come for ever.
            let mut since_stray = HashSet::new();
            while let Some(advice) = coach.advise(board) {
                assert!(since_stray.insert(board), "the hints go round at {board}");
                check(&advice);
                aims.insert(advice.aim);
                board = board.after(&advice.tap).unwrap();
                if strays > 0 && rng.usize(..size.side() * 2) == 0 {
                    strays -= 1;
                    since_stray.clear();
                    for _ in 0..rng.usize(1..5) {
                        board.slide(Direction::ALL[rng.usize(..4)]).ok();
                    }
                }
            }
            assert!(board.is_done());
        }
    }
    assert_eq!(aims.len(), 9, "every aim was met");
}

#[test]
fn the_hints_end_at_done_from_every_three_by_three() {
    let mut coach = Coach::default();
    // Where a row's hints lead depends only on its own tiles, so these are all the cases.
    for tiles in [&[1, 2, 3][..], &[4, 5, 6, 7, 8]] {
        for board in stages::stage(3, tiles).keys().map(|position| board_like(position)) {
            let route = coach.route(Part::Board(Size::THREE), board);
            assert_eq!(oracle::solves(board.tiles(), &route.to_string()), Some(route.len()));
        }
    }
}
