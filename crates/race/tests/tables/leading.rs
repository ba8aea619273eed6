//! A led table.

use race::{table::Order, *};

use crate::room::{HOST, Room, player};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

#[test]
fn only_the_host_starts_and_whoever_is_there_plays() {
    let mut room = Room::led(3);
    for who in 1..=3 {
        room.command(who, Command::Ready(true)).unwrap();
    }
    room.command(3, Command::Ready(false)).unwrap();
    room.arrive(4);
    room.leave(4);
    room.pass(60_000);
    assert_eq!(room.sitting.race().phase(), Phase::Lobby);
    assert_eq!(room.command(1, Command::Start), Err(Refusal::NotHost));
    room.start();
    assert_eq!(room.seated(), [1, 2, 3]);
    assert!(room.view().friendly);
}

#[test]
fn the_role_passes_only_by_being_handed_on() {
    let mut room = Room::led(2);
    room.leave(HOST);
    room.pass(DAY_MS);
    room.restart();
    room.arrive(1);
    assert_eq!(room.view().host, Some(MemberId(HOST)));
    for order in
        [Order::HandOn(MemberId(1)), Order::Close, Order::ClearScore, Order::Series(None), Order::EndNow]
    {
        assert_eq!(room.order(1, order), Err(Refusal::NotHost));
    }
    room.order(HOST, Order::HandOn(MemberId(2))).unwrap();
    room.restart();
    assert_eq!(room.view().host, Some(MemberId(2)));
    assert_eq!(room.order(HOST, Order::Close), Err(Refusal::NotHost));
}

#[test]
fn ending_a_race_now_lowers_its_limit_in_the_view_and_the_record() {
    let mut room = Room::led(2);
    assert_eq!(room.order(HOST, Order::EndNow), Err(Refusal::BeforeGo));
    room.start();
    room.play(2, 4, None);
    room.pass(1_234);
    room.order(HOST, Order::EndNow).unwrap();
    room.pass(5_000);
    let record = room.sitting.race().record().unwrap();
    assert_eq!((room.view().settings.time_limit_ms, record.settings.time_limit_ms), (4_234, 4_234));
    assert_eq!((record.ending, record.seats[0].seat), (Ending::TimeLimit, MemberId(2)));
    assert!(record.check().is_ok());
    room.next(HOST, &[HOST]);
    assert_eq!(room.view().settings.time_limit_ms, 120_000);
}

#[test]
fn a_race_that_is_ended_at_once_still_has_a_true_record() {
    let mut room = Room::led(1);
    room.command(HOST, Command::Start).unwrap();
    room.pass(COUNTDOWN_MS + 20);
    room.order(HOST, Order::EndNow).unwrap();
    room.pass(5_000);
    assert!(room.sitting.race().record().unwrap().check().is_ok());
}

#[test]
fn a_removed_name_is_gone_from_every_race_and_stays_gone() {
    let mut room = Room::led(2);
    room.command(1, Command::Rename(name("RUDE WORD"))).unwrap();
    room.race(&[1, 2]);
    let mut first = room.next(HOST, &[HOST, 1, 2]);
    room.command(HOST, Command::Remove(MemberId(1))).unwrap();
    first.catch_up(room.table().clone());

    assert_eq!(room.command(1, Command::Rename(name("RUDE WORD"))), Err(Refusal::NotHost));
    assert_eq!(room.command(1, Command::Sit(true)), Err(Refusal::TableLocked));
    let shown = format!("{:?}", (room.scene(), first.scene(), room.table().sheet(), &room.saved));
    assert!(!shown.contains("RUDE"), "{shown}");
    assert_eq!(room.standings(), [(2, 1, 1)]);

    room.order(HOST, Order::Readmit(MemberId(1))).unwrap();
    assert_eq!((room.seated(), room.standings()), (vec![1, 2], vec![(1, 1, 2), (2, 2, 1)]));
}

#[test]
fn a_name_that_the_host_has_given_cannot_be_changed_back() {
    let mut room = Room::led(1);
    room.order(HOST, Order::Rename(MemberId(1), name("Sam"))).unwrap();
    assert_eq!(room.command(1, Command::Rename(name("Other"))), Err(Refusal::NotHost));
    room.restart();
    room.arrive(1);
    assert_eq!(room.row(1).name(), Some("Sam"));
}

#[test]
fn deleting_the_host_closes_the_table_and_a_pupil_is_only_forgotten() {
    let mut room = Room::led(2);
    room.race(&[1, 2]);
    room.apply(Event::Forgotten(player(1))).unwrap();
    assert_eq!(room.table().players().map(|(player, _)| player).collect::<Vec<_>>(), [HOST, 2].map(player));
    assert!(room.table().sheet().iter().all(|line| line.person == MemberId(2)));

    room.apply(Event::Forgotten(player(HOST))).unwrap();
    assert!(room.table().is_closed() && room.table().players().next().is_none());
    assert_eq!(
        room.sitting.open_next(player(2), RaceId::from_random(9), room.now).err(),
        Some(Refusal::UnknownRace)
    );
}
