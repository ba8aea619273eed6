use race::{protocol::ServerMessage, *};

use crate::table::*;

#[test]
fn the_newest_tab_has_the_seat_and_no_stamp_locks_out_later_ones() {
    let mut table = Table::lobby(2);
    let claim = |table: &mut Table, tab| table.apply(Event::Claimed(player(ADA), tab));
    assert_eq!(claim(&mut table, START - 5), Ok(()));
    assert_eq!(claim(&mut table, START - 9), Err(Refusal::Replaced));
    assert_eq!(claim(&mut table, START - 5), Ok(()));
    assert_eq!(claim(&mut table, Millis::MAX), Ok(()));
    table.pass(1);
    assert_eq!(claim(&mut table, START + 1), Ok(()));
}

#[test]
fn polls_keep_a_seat_present_and_ready_until_they_stop() {
    let mut table = Table::lobby(2);
    table.leave(ADA);
    table.apply(Event::Polled(player(ADA))).unwrap();
    table.command(ADA, Command::Ready(true)).unwrap();
    let revision = table.race.revision();
    table.pass(4_000);
    [ADA, BEN].into_iter().for_each(|who| table.apply(Event::Polled(player(who))).unwrap());
    table.pass(4_999);
    assert_eq!((table.ready(), table.race.revision()), (vec![true, false], revision));
    assert!(table.race.is_polled());
    table.pass(1);
    assert!(!table.race.is_polled());
    let present: Vec<bool> = table.race.view().seats.iter().map(|seat| seat.present).collect();
    assert_eq!((table.ready(), present), (vec![false, false], vec![false, true]));
}

#[test]
fn a_poll_is_welcomed_unless_it_reports_and_hears_why_a_report_was_refused() {
    let race = Table::lobby(2).race;
    let last = |reported| {
        let answer = race.poll_answer(player(BEN), 7, reported, START).unwrap();
        let first =
            [ServerMessage::Pong { ping: 7, now: START }, ServerMessage::Snapshot(Box::new(race.view()))];
        answer.strip_prefix(&first).unwrap().to_vec()
    };
    assert_eq!(last(None), [ServerMessage::Welcome { you: seat(BEN), log: MoveLog::default() }]);
    assert_eq!(last(Some(Ok(()))), []);
    assert_eq!(last(Some(Err(Refusal::AfterEnd))), [ServerMessage::Refused(Refusal::AfterEnd)]);
}

#[test]
fn giving_up_a_seat_makes_no_room_past_the_limit_on_watchers() {
    let mut table = Table::with(Terms { most_seats: 2, most_watchers: 1, ..terms() }, 0);
    for who in 0..3 {
        table.arrive(who);
        table.command(who, Command::Sit(false)).unwrap();
    }
    assert_eq!(table.command(3, Command::Join(None)), Err(Refusal::TooManyWatchers));
}
