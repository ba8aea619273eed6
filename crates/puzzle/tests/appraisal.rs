//! What the coach says of a solve.

use oracle::stages;
use puzzle::{
    Board, Direction, Route, Seed, Shuffle, Size,
    coach::{Coach, Focus, Pace, Part},
    deal,
    review::{Loss, detours},
    solver::Tables,
};

fn by_hints(coach: &mut Coach, board: Board) -> Route {
    coach.route(Part::Board(board.size()), board)
}

/// The route with so many moves to and fro put in after its first `after`.
fn with_dithering(route: &Route, after: usize, moves: usize) -> Route {
    let next = route.moves()[after];
    let dithering = [next, next.opposite()].into_iter().cycle().take(moves);
    route.iter().take(after).chain(dithering).chain(route.iter().skip(after)).collect()
}

/// The board and its route, mirrored in the diagonal, so that rows become columns.
fn mirrored(board: Board, route: &Route) -> (Board, Route) {
    let side = board.size().side();
    let across = |square: usize| square % side * side + square / side;
    let tile =
        |square| board.tiles()[across(square)].checked_sub(1).map_or(0, |home| across(home.into()) as u8 + 1);
    let turned = |direction| match direction {
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Down => Direction::Right,
        Direction::Right => Direction::Down,
    };
    (
        Board::from_tiles(&(0..side * side).map(tile).collect::<Vec<_>>()).unwrap(),
        route.iter().map(turned).collect(),
    )
}

#[test]
fn somebody_who_follows_the_hints_is_told_so() {
    let mut coach = Coach::default();
    for (size, seed) in Size::ALL.into_iter().cycle().zip(0..80) {
        let board = deal(Seed(seed), size, Shuffle::ALL[seed as usize / 4 % 2]);
        let route = by_hints(&mut coach, board);
        let appraisal = coach.appraise(board, &route, &[]);
        assert_eq!(appraisal.praise(), Some((route.len(), route.len())), "{board}");
        assert!(size.has_fewest() || appraisal.focus().is_none(), "nothing is proven against it");
        let slipped = with_dithering(&route, 0, 2);
        assert!(route.len() < 20 || coach.appraise(board, &slipped, &[]).praise().is_some(), "{board}");
    }
}

#[test]
fn a_perfect_solve_is_blamed_for_nothing() {
    let (mut coach, tables) = (Coach::default(), Tables::small(Size::THREE).unwrap());
    for board in (0..80).map(|seed| deal(Seed(seed), Size::THREE, Shuffle::Full)) {
        let fewest = tables.search(board).run(u64::MAX).unwrap();
        assert_eq!(coach.appraise(board, fewest.route(), &[]).focus(), None, "{board}");
    }
}

#[test]
fn the_stage_with_most_waste_is_the_thing_to_work_on_and_the_weakest() {
    let mut coach = Coach::default();
    let board = deal(Seed(3), Size::FOUR, Shuffle::Full);
    let [first, second]: [Part; 2] = ["4/stage-1", "4/stage-2"].map(|name| name.parse().unwrap());
    let row = coach.route(first, board);
    let route = with_dithering(&by_hints(&mut coach, board), row.len() + 1, 60);
    let appraisal = coach.appraise(board, &route, &[]);
    let Some(Focus::Moves(worst)) = appraisal.focus() else { panic!("{appraisal:?}") };
    let from = board.after(&row).unwrap();
    assert_eq!((worst.part, worst.from, worst.moves), (second, from, coach.route(second, from).len() + 60));
    assert_eq!(worst.shortest, stages::fewest_home(from.tiles(), &[5, 6, 7, 8], &[1, 2, 3, 4]));
    assert_eq!(appraisal.praise(), None);
    assert_eq!(coach.weakest(&[(board, route)]), Some(second));
}

#[test]
fn above_four_by_four_only_a_step_is_blamed() {
    let mut coach = Coach::default();
    let board = deal(Seed(3), Size::FIVE, Shuffle::Full);
    let route = with_dithering(&by_hints(&mut coach, board), 0, 40);
    let appraisal = coach.appraise(board, &route, &[]);
    let Some(Focus::Moves(worst)) = appraisal.focus() else { panic!("{appraisal:?}") };
    let shortest = stages::fewest_home(board.tiles(), &[1], &[]).unwrap();
    assert_eq!((worst.part.tiles(), worst.moves, worst.shortest), (vec![1], shortest + 40, Some(shortest)));
    assert!(appraisal.stages.iter().all(|stage| stage.shortest.is_none()));
}

#[test]
fn a_solve_by_columns_or_fringe_gets_no_advice_by_rows() {
    let mut coach = Coach::default();
    for (size, seed) in Size::ALL[1..].iter().copied().cycle().zip(0..30) {
        let board = deal(Seed(seed), size, Shuffle::Full);
        let (by_columns, route) = mirrored(board, &by_hints(&mut coach, board));
        let appraisal = coach.appraise(by_columns, &route, &[]);
        assert_eq!((appraisal.stages.len(), appraisal.focus(), appraisal.praise()), (0, None, None));
    }
    // By fringe, row 1 is followed by column 1, and then by the 3×3 that is left.
    let row_two: Part = "4/stage-2".parse().unwrap();
    for seed in 0..40 {
        let corner = by_hints(&mut coach, deal(Seed(seed), Size::THREE, Shuffle::Full));
        let mut board = Board::done(Size::FOUR).after(&corner.reversed()).unwrap();
        let (mut rng, mut mixing) = (fastrand::Rng::with_seed(seed as u64), Route::default());
        while mixing.len() < 500 {
            let direction = Direction::ALL[rng.usize(..4)];
            if (direction != Direction::Down || board.gap() >= 8) && board.slide(direction).is_ok() {
                mixing.push(direction);
            }
        }
        let route = mixing.reversed().iter().chain(corner.iter()).collect();
        let is_free = board.after(&coach.route(row_two, board)).unwrap().settled() >= 10;
        assert!(is_free || coach.appraise(board, &route, &[]).stages.is_empty(), "{board}");
    }
}

#[test]
fn a_long_wait_is_thinking_and_a_solve_that_stops_says_where() {
    let mut coach = Coach::default();
    let board: Board = "1 2 0/4 5 3/7 8 6".parse().unwrap();
    let appraisal = coach.appraise(board, &"RLU2".parse().unwrap(), &[30_000, 30_100, 30_200, 33_200]);
    assert_eq!(appraisal.pace, Pace { thinking_ms: 2_800, moving_ms: 400 });
    let paces: Vec<Pace> = appraisal.stages.iter().map(|stage| stage.pace).collect();
    assert_eq!(paces, [Pace { thinking_ms: 0, moving_ms: 200 }, Pace { thinking_ms: 2_800, moving_ms: 200 }]);

    let stopped = coach.appraise(board, &"U".parse().unwrap(), &[]).focus();
    assert!(
        matches!(stopped, Some(Focus::Stopped(stage)) if stage.part.tiles().contains(&8) && stage.moves == 0)
    );
}

#[test]
fn a_detour_is_a_way_back_to_the_same_position() {
    let board: Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    let found = |route: &str| detours(board, &route.parse().unwrap());
    assert_eq!(found("L2"), []);
    assert_eq!(
        found("DULD2U2L"),
        [Loss { after: 3, moves: 2, lost: 4 }, Loss { after: 0, moves: 1, lost: 2 }]
    );
}
