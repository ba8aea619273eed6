//! Solves as people are taught to: rows downward with the last two tiles as a pair, then the last
//! two rows by columns. Its routes are long, but it always has one.

use std::collections::VecDeque;

use crate::{Board, Direction, Route};

pub(super) fn route(mut board: Board) -> Route {
    let side = board.size().side();
    // Homes, as squares. The gap's is the last square.
    let mut stages: Vec<Vec<usize>> = Vec::new();
    for row in (0..side - 2).map(|row| row * side) {
        stages.extend((row..row + side - 2).map(|home| vec![home]));
        stages.push(vec![row + side - 2, row + side - 1]);
    }
    let upper = (side - 2) * side;
    stages.extend((upper..upper + side - 2).map(|home| vec![home, home + side]));
    stages.push(vec![upper + side - 2, side * side - 1]);

    let (mut route, mut settled) = (Route::default(), 0u64);
    for homes in stages {
        let stage = bring_home(board, &homes, settled);
        board = board.after(&stage).expect("the search makes only legal moves");
        stage.iter().for_each(|direction| route.push(direction));
        settled = homes.iter().fold(settled, |set, home| set | 1 << home);
    }
    route
}

/// The shortest way to fill one or two `homes` that leaves the `settled` squares alone.
fn bring_home(start: Board, homes: &[usize], settled: u64) -> Route {
    let squares = start.size().squares();
    let square_of = |board: &Board, home: usize| {
        board.square_of(((home + 1) % squares) as u8).expect("a tile of the board")
    };
    let state = |board: &Board| {
        homes.iter().fold(board.gap(), |state, &home| state * squares + square_of(board, home))
    };
    let mut reached_by = vec![None; squares.pow(homes.len() as u32 + 1)];
    let mut queue = VecDeque::from([start]);
    let mut board = loop {
        let board = queue.pop_front().expect("every stage can be done");
        if homes.iter().all(|&home| square_of(&board, home) == home) {
            break board;
        }
        for direction in Direction::ALL {
            let mut next = board;
            if next.slide(direction).is_ok()
                && settled >> next.gap() & 1 == 0
                && reached_by[state(&next)].is_none()
            {
                reached_by[state(&next)] = Some(direction);
                queue.push_back(next);
            }
        }
    };
    let mut back = Route::default();
    while state(&board) != state(&start) {
        let undo = reached_by[state(&board)].expect("it was reached").opposite();
        board.slide(undo).expect("a move can be undone");
        back.push(undo);
    }
    back.reversed()
}
