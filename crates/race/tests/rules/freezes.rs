//! A server that stands still, and then goes on with what it has in memory.

use race::*;

use crate::table::*;

/// Freezes the server for this long, with no tick meanwhile.
fn freeze(table: &mut Table, ms: Millis) {
    let since = table.now;
    table.now += ms;
    table.race.apply_freeze(since, table.now).answer.unwrap();
}

#[test]
fn finishes_made_in_a_freeze_keep_their_times_though_the_limit_has_passed() {
    let mut table = Table::live(2);
    freeze(table.at(2_000), 200_000);
    table.apply(Event::Tick).unwrap();
    table.report(BEN, &solution(), 17_000, None).unwrap();
    table.report(ADA, &solution(), 7_000, None).unwrap();
    assert_eq!([ADA, BEN].map(|who| table.finish(who).unwrap().time_ms), [7_000, 17_000]);
    assert_eq!(table.places(), [(ADA, Some(1)), (BEN, Some(2))]);
}

#[test]
fn what_waited_in_a_socket_counts_but_does_not_show_that_its_seat_is_back() {
    let mut table = Table::live(2);
    freeze(table.at(2_000), 200_000);
    table.report(ADA, &opening(3), 2_500, None).unwrap();
    table.arrive(BEN);
    assert_eq!(table.progress(ADA).moves, 3);
    for who in [ADA, BEN] {
        table.at(216_000).report(who, &solution(), 7_000, None).unwrap();
        assert_eq!(table.finish(who).unwrap().time_ms, 7_000);
    }
}

#[test]
fn once_a_seat_is_back_from_a_freeze_it_is_charged_as_after_a_restart() {
    let mut frozen = Table::live(2);
    freeze(frozen.at(0), 30_000);
    let mut restarted = Table::live(2);
    restarted.restart_at(30_000);
    for mut table in [frozen, restarted] {
        table.at(31_000).arrive(ADA);
        table.at(38_000).report(ADA, &solution(), 7_000, None).unwrap();
        assert_eq!(table.finish(ADA), Some(Finish { time_ms: 12_000, charged_ms: 5_000, unrated: false }));
    }
}

#[test]
fn a_freeze_does_not_use_up_the_minute_of_a_seat_that_is_away_from_the_lobby() {
    let mut table = Table::lobby(3);
    table.leave(CY);
    freeze(&mut table, 600_000);
    table.pass(ABSENCE_MS - 1);
    assert_eq!(table.race.seat_count(), 3);
    table.pass(1);
    assert_eq!(table.race.seat_count(), 2);
}
