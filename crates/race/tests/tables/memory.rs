//! What a table keeps, through absences and restarts.

use race::{table::Table, *};

use crate::room::{HOST, Room, player};

#[test]
fn a_winner_who_missed_a_race_comes_back_to_their_name_their_wins_and_a_locked_table() {
    let mut room = Room::open(3);
    room.command(HOST, Command::Lock(true)).unwrap();
    room.command(2, Command::Rename("Cy".parse().unwrap())).unwrap();
    room.race(&[2]);
    room.leave(2);
    room.pass(2 * ABSENCE_MS);
    room.restart();
    room.arrive(1);
    room.next(HOST, &[HOST, 1]);
    room.race(&[1]);
    room.pass(7 * DAY_MS);
    room.restart();
    room.next(HOST, &[HOST, 2, 3]);

    let seat = room.row(2).seat.unwrap();
    assert_eq!((&*seat.name, seat.wins), ("Cy", 1));
    assert_eq!(room.row(3).watcher.unwrap().why, Watching::Locked);
}

#[test]
fn a_host_who_reads_the_results_stays_host_and_one_who_has_gone_is_replaced_until_they_return() {
    let mut room = Room::open(2);
    room.race(&[1]);
    let results = room.next(1, &[1]);
    for _ in 0..12 {
        room.pass(10_000);
        assert_eq!(room.sitting.note_nearby(&results.players_present(), room.now).answer, Ok(()));
    }
    assert_eq!(room.view().host, Some(MemberId(HOST)));
    room.pass(ABSENCE_MS);
    assert_eq!(room.view().host, Some(MemberId(1)));
    room.arrive(HOST);
    assert_eq!(room.view().host, Some(MemberId(HOST)));
}

#[test]
fn an_earlier_race_says_where_the_table_is_now() {
    let mut room = Room::open(2);
    room.race(&[1]);
    let mut first = room.next(1, &[HOST, 1]);
    room.race(&[1]);
    first.catch_up(room.table().clone());
    assert!(!first.scene().table.unwrap().is_open_there);
    room.next(1, &[1]);
    first.catch_up(room.table().clone());
    let table = first.scene().table.unwrap();
    assert_eq!((table.gone_to, table.is_open_there), (Some(room.view().id), true));
    assert!(first.open_next(player(1), RaceId::from_random(77), room.now).unwrap().is_none());
}

#[test]
fn whoever_finds_the_table_full_has_a_place_in_line_and_gets_the_next_free_seat() {
    let mut room = Room::open(43);
    assert_eq!([40, 41, 42].map(|who| room.row(who).in_line), [Some(1), Some(2), Some(3)]);
    room.leave(40);
    room.command(7, Command::Sit(false)).unwrap();
    assert!(room.row(41).seat.is_some());
    assert_eq!(room.row(42).in_line, Some(1));
}

/// Databases hold such text, so the file must never be written anew.
const STORED: &str = include_str!("../stored/fixtures/table-1.json");

#[test]
fn a_stored_table_of_version_1_opens_whole_and_is_written_back_the_same() {
    let mut room = Room::led(3);
    room.race(&[2, 1]);
    room.next(HOST, &[HOST, 1, 2, 3]);
    room.order(2, table::Order::Wear(Token::of_name("Ben"))).unwrap();
    room.order(HOST, table::Order::Rename(MemberId(1), "Sam".parse().unwrap())).unwrap();
    room.command(HOST, Command::HeadStart(MemberId(1), 5_000)).unwrap();
    room.command(HOST, Command::Remove(MemberId(3))).unwrap();
    room.command(HOST, Command::Pacers(vec![Level::Steady])).unwrap();
    assert_eq!(serde_json::to_string(room.table()).unwrap(), STORED.trim_end());
    assert_eq!(&serde_json::from_str::<Table>(STORED).unwrap(), room.table());

    let error = serde_json::from_str::<Table>(r#"{"version":2,"id":7}"#).unwrap_err().to_string();
    assert!(error.starts_with("this table was stored in version 2"), "{error}");
}
