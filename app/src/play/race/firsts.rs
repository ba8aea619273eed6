//! Who was first to each row of a race that has ended.

use puzzle::Board;
use race::{MemberId, record::Seat};

/// When a seat first had so many rows in order.
fn time_to(rows: usize, board: Board, seat: &Seat) -> Option<u32> {
    let moves = board.along(&seat.route).position(|position| position.settled_rows() >= rows)?;
    seat.times.get(moves.checked_sub(1)?).copied()
}

/// The most rows that `you` had before anybody else. The last two fall together, so they do not count.
pub fn rows_first(board: Board, seats: &[Seat], you: MemberId) -> Option<usize> {
    let own = seats.iter().find(|seat| seat.seat == you)?;
    (1..board.size().side() - 1).rev().find(|&rows| {
        let Some(own_time) = time_to(rows, board, own) else { return false };
        let others = seats.iter().filter(|seat| seat.seat != you);
        others.filter_map(|seat| time_to(rows, board, seat)).all(|time| time > own_time)
    })
}

#[test]
fn only_the_one_who_was_strictly_first_to_a_row_is_said_to_be() {
    let board: Board = "1 2 0/4 5 3/7 8 6".parse().unwrap();
    let seat = |id, times: [u32; 2]| Seat {
        seat: MemberId(id),
        name: String::new(),
        person: true,
        starts_ms: 0,
        place: None,
        finish: None,
        gave_up: false,
        moves: 2,
        distance: puzzle::Distance::Exactly(0),
        position: board,
        route: "U2".parse().unwrap(),
        times: times.into(),
    };
    let firsts = |seats: [Seat; 2]| [0, 1].map(|you| rows_first(board, &seats, MemberId(you)));
    assert_eq!(firsts([seat(0, [500, 600]), seat(1, [400, 900])]), [None, Some(1)]);
    assert_eq!(firsts([seat(0, [400, 600]), seat(1, [400, 900])]), [None, None]);
}
