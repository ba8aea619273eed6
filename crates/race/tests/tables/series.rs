//! Points.

use race::{table::Order, *};

use crate::{
    room::{HOST, Room},
    table::solution,
};

#[test]
fn a_seat_scores_one_and_one_for_each_below_it_unless_it_is_unrated_or_made_no_move() {
    let mut room = Room::led(6);
    room.command(HOST, Command::Start).unwrap();
    room.pass(COUNTDOWN_MS + 50);
    room.play(6, solution().len(), Some(Declaration::Finished));
    room.pass(3_000);
    for (who, moves) in [(1, solution().len()), (2, 5), (3, 5), (4, 2), (5, 0)] {
        let declares = if who == 1 { Declaration::Finished } else { Declaration::GaveUp };
        room.play(who, moves, Some(declares));
    }
    assert_eq!(room.standings(), [(1, 1, 5), (2, 2, 3), (3, 2, 3), (4, 4, 2), (5, 5, 0), (6, 5, 0)]);
}

#[test]
fn level_totals_go_by_wins_and_a_late_comer_joins_with_none() {
    let mut room = Room::led(3);
    room.order(HOST, Order::Series(Some(3))).unwrap();
    room.race(&[1, 2, 3]);
    room.next(HOST, &[HOST, 1, 2, 3]);
    room.race(&[3, 2, 1]);
    assert_eq!(room.standings(), [(1, 1, 4), (2, 3, 4), (3, 1, 4)]);
    let climbs = [1, 2, 3].map(|who| room.row(who).score.map(|score| (score.gained, score.climbed)));
    assert_eq!(climbs, [Some((1, 0)), Some((2, -1)), Some((3, 2))]);

    room.next(HOST, &[HOST, 1, 2, 3, 4]);
    assert_eq!(room.standings()[3], (4, 4, 0));
    room.race(&[4, 2]);
    assert!(room.scene().table.unwrap().is_last_round());
    assert_eq!(room.standings(), [(1, 2, 4), (2, 1, 7), (3, 2, 4), (4, 2, 4)]);

    room.next(HOST, &[HOST, 1]);
    assert_eq!(room.scene().table.unwrap().round, 1);
    assert!(room.standings().iter().all(|&(.., points)| points == 0));
}

#[test]
fn a_race_is_counted_once_however_often_it_is_loaded() {
    let mut room = Room::led(2);
    room.race(&[1, 2]);
    for _ in 0..2 {
        room.restart();
        room.arrive(3);
        assert_eq!(room.standings()[..2], [(1, 1, 2), (2, 2, 1)]);
    }
}

#[test]
fn the_sheet_has_everybody_in_every_round_until_the_score_is_cleared() {
    let mut room = Room::led(2);
    room.race(&[2, 1]);
    room.leave(2);
    room.pass(2 * ABSENCE_MS);
    room.next(HOST, &[HOST, 1]);
    room.race(&[1]);
    let sheet = room.table().sheet();
    let lines: Vec<_> =
        sheet.iter().map(|line| (line.round, line.person.0, line.place, line.points, line.total)).collect();
    assert_eq!(
        lines,
        [(1, 1, Some(2), 1, 1), (1, 2, Some(1), 2, 2), (2, 1, Some(1), 1, 2), (2, 2, None, 0, 2)]
    );

    assert_eq!(room.order(HOST, Order::ClearScore), Err(Refusal::AlreadyStarted));
    room.next(HOST, &[HOST, 1]);
    assert_eq!(room.order(HOST, Order::Series(Some(4))), Err(Refusal::Unreadable));
    room.order(HOST, Order::ClearScore).unwrap();
    assert_eq!((room.table().sheet(), room.standings()), (vec![], vec![(1, 1, 0)]));
}
