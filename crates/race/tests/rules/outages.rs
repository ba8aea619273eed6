use race::*;

use crate::table::*;

fn timing(table: &Table, who: u8) -> (u32, u32) {
    table.finish(who).map(|finish| (finish.time_ms, finish.charged_ms)).unwrap()
}

#[test]
fn a_restart_keeps_the_board_go_and_deadline_and_raises_the_revision() {
    let mut table = Table::live(2);
    table.play(ADA, &solution(), 5_000);
    table.play(BEN, &opening(3), 6_000);
    let before = table.race.view();
    let after = table.restart_at(9_000).race.view();
    assert_eq!((&after.stage, timing(&table, ADA)), (&before.stage, (5_000, 0)));
    assert!(after.revision > before.revision);
}

#[test]
fn an_outage_is_forgiven_whole_and_only_the_delay_after_it_is_charged() {
    let mut table =
        Table::with(Terms { settings: Settings { wait_ms: None, ..terms().settings }, ..terms() }, 3)
            .started();
    table.restart_at(50_000).at(64_000).report(ADA, &solution(), 10_000, None).unwrap();
    table.at(70_000).report(BEN, &solution(), 10_000, None).unwrap();
    assert_eq!([timing(&table, ADA), timing(&table, BEN)], [(10_000, 0), (13_000, 3_000)]);
}

#[test]
fn the_trust_reaches_back_only_to_the_last_save_and_ends_when_the_seat_is_back() {
    let mut table = Table::live(3);
    table.play(CY, &solution(), 20_000);
    table.restart_at(30_000).report(ADA, &solution(), 1_000, None).unwrap();
    table.arrive(BEN);
    table.at(40_000).report(BEN, &solution(), 31_000, None).unwrap();
    assert_eq!([timing(&table, ADA).0, timing(&table, BEN).0], [18_000, 38_000]);
}

#[test]
fn a_second_outage_hard_on_the_first_is_one_with_it() {
    let mut table = Table::live(3);
    table.restart_at(20_000).report(BEN, &solution(), 15_000, None).unwrap();
    table.restart_at(25_000).report(ADA, &solution(), 5_000, None).unwrap();
    assert_eq!(timing(&table, ADA), (5_000, 0));
}

#[test]
fn after_an_outage_nothing_settles_until_every_seat_is_back_or_fifteen_seconds_pass() {
    let mut table = Table::live(2);
    table.restart_at(200_000).report(ADA, &opening(2), 9, Some(Declaration::CompleteTo(120_000))).unwrap();
    assert_eq!(table.at(214_999).race.phase(), Phase::Settling);
    assert_eq!(table.at(215_000).race.phase(), Phase::Ended);

    let mut table = Table::live(2);
    table.restart_at(200_000);
    [ADA, BEN].into_iter().for_each(|who| table.arrive(who));
    table.at(201_000).report(BEN, &solution(), 100_000, None).unwrap();
    assert_eq!(table.at(202_000).places(), [(BEN, Some(1)), (ADA, Some(2))]);
}

/// The server comes back long after the deadline, and Ada at once says that she has made no more moves.
fn waiting_for_ben() -> Table {
    let mut table = Table::live(2);
    table.restart_at(200_000).report(ADA, &opening(2), 9, Some(Declaration::CompleteTo(120_000))).unwrap();
    table
}

#[test]
fn a_seat_that_is_heard_only_by_a_poll_has_the_whole_outage_to_send_its_moves_again() {
    let mut table = waiting_for_ben();
    table.apply(Event::Polled(player(BEN))).unwrap();
    table.at(210_000).report(BEN, &opening(5), 9, Some(Declaration::CompleteTo(120_000))).unwrap();
    assert_eq!(table.places(), [(BEN, Some(1)), (ADA, Some(2))]);
}

#[test]
fn a_seat_whose_first_socket_is_lost_has_an_allowance_from_its_next() {
    let mut table = waiting_for_ben();
    table.arrive(BEN);
    table.leave(BEN);
    table.at(210_000).arrive(BEN);
    assert_eq!(table.at(211_999).race.phase(), Phase::Settling);
    assert_eq!(table.at(212_000).race.phase(), Phase::Ended);
}

#[test]
fn a_seat_that_comes_back_and_goes_for_good_holds_up_the_places_no_longer_than_the_outage() {
    let mut table = waiting_for_ben();
    table.arrive(BEN);
    table.leave(BEN);
    assert_eq!(table.at(215_000).race.phase(), Phase::Ended);
}

#[test]
fn the_trust_reaches_back_no_further_than_the_servers_last_pulse() {
    let mut table = Table::live(2);
    table.alive_at = table.now + 40_000;
    table.restart_at(42_000).report(ADA, &solution(), 1_000, None).unwrap();
    assert_eq!(timing(&table, ADA), (38_000, 37_000));
}

#[test]
fn a_wait_does_not_run_while_nobody_can_know_of_it() {
    let mut table = Table::live(3);
    table.restart_at(60_000).report(BEN, &solution(), 50_000, None).unwrap();
    table.at(61_000).report(ADA, &solution(), 5_000, None).unwrap();
    assert_eq!(table.at(87_999).race.phase(), Phase::Live);
    table.at(90_000).race.record().unwrap().check().unwrap();
    assert_eq!([timing(&table, ADA), timing(&table, BEN)], [(5_000, 0), (50_000, 0)]);
}

#[test]
fn a_restart_gives_every_seat_in_an_old_lobby_its_full_minute() {
    let mut table = Table::lobby(3);
    table.race = table.saved.clone().unwrap();
    table.leave(CY);
    table.now += 600_000;
    table.apply(Event::Resumed(0)).unwrap();
    table.pass(59_999);
    assert_eq!(table.race.view().seats.len(), 3);
}

#[test]
fn an_outage_with_no_restart_is_forgiven_too_for_the_moves_made_before_its_end() {
    let mut table = Table::live(3);
    let since = table.now + 10_000;
    table.at(20_000).apply(Event::Outage(since)).unwrap();
    table.report(ADA, &solution(), 11_000, None).unwrap();
    table.arrive(BEN);
    table.at(25_000).report(BEN, &solution(), 20_000, None).unwrap();
    assert_eq!([timing(&table, ADA), timing(&table, BEN)], [(11_000, 0), (23_000, 3_000)]);
}

#[test]
fn a_restart_outruns_a_thousand_unsaved_revisions_a_millisecond() {
    let mut table = Table::live(2);
    let [first, second] = [5_000, 5_001].map(|time| table.restart_at(time).race.revision());
    assert_eq!(second - first, 1_000);
}

#[test]
fn a_restart_brings_back_no_watcher_who_had_left() {
    let mut table = Table::live(2);
    table.arrive(CY);
    table.leave(CY);
    table.at(60_000).command(ADA, Command::Rename("Ada".parse().unwrap())).unwrap();
    assert_eq!(table.restart_at(61_000).watching(CY), None);
}

#[test]
fn a_finish_that_is_charged_past_the_deadline_is_never_shown_as_one() {
    let mut table = Table::live(2);
    table.restart_at(119_000).arrive(ADA);
    // Ben is still awaited, so the race is open when Ada's finish comes, more than an allowance late.
    table.at(125_000).report(ADA, &solution(), 119_500, Some(Declaration::Finished)).unwrap();
    let progress = table.progress(ADA);
    assert_eq!((progress.outcome, progress.moves), (None, solution().len() - 1));
    assert_eq!(table.at(134_000).places(), [(ADA, Some(1)), (BEN, Some(2))]);
}
