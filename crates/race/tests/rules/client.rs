use proptest::{prelude::*, test_runner::RngSeed};
use puzzle::{Direction, Route, Run};
use race::{client::*, protocol::*, *};

use crate::{network::*, table::*};

#[test]
fn go_is_one_instant_whatever_the_lag_and_the_devices_clock() {
    let mut network = Network::new(&[5, 400]);
    network.at(-1);
    assert_eq!([network.phase(ADA), network.phase(BEN)], [Phase::Countdown; 2]);
    let (now, direction) = (network.local_time(ADA), solution().moves()[0]);
    assert!(!network.client(ADA).slide(Run { direction, tiles: 1 }, now));
    network.at(0);
    assert_eq!([network.phase(ADA), network.phase(BEN)], [Phase::Live; 2]);
}

#[test]
fn the_faster_hand_wins_over_the_faster_link() {
    let mut network = Network::new(&[5, 305]);
    network.at(8_000).slide(BEN, &solution());
    network.at(8_050).slide(ADA, &solution());
    network.at(9_000);
    assert_eq!(network.table.places(), [(BEN, Some(1)), (ADA, Some(2))]);
    assert_eq!([BEN, ADA].map(|who| network.table.finish(who).unwrap().time_ms), [8_000, 8_050]);
}

#[test]
fn the_offset_comes_from_the_quickest_pings_until_the_clock_jumps() {
    let table = Table::live(2);
    let mut client = Client::new(
        seat(ADA),
        table.race.view(),
        None,
        Arrival { asked: -900, ..arrival(table.now - 700, 0) },
    );
    for (ping, server, received) in [(0, 900, 1_000), (1_000, 1_010, 1_020), (2_000, 2_020, 2_600)] {
        client.receive(ServerMessage::Pong { ping, now: table.now + server }, received);
    }
    assert_eq!(client.elapsed(3_000), Some(3_000));
    client.receive(ServerMessage::Pong { ping: 3_000, now: table.now + 63_100 }, 3_200);
    assert_eq!(client.elapsed(4_000), Some(64_000), "the phone was locked for a minute");
}

#[test]
fn a_quicker_ping_just_after_the_deadline_does_not_open_the_board_again() {
    let table = Table::live(2);
    let mut client =
        Client::new(seat(ADA), table.race.view(), None, Arrival { asked: -60, ..arrival(table.now, 0) });
    // Each of these takes 60 ms to reach the server, which sets the clock 30 ms ahead.
    for ping in [100, 200, 300, 400, 500] {
        client.receive(ServerMessage::Pong { ping, now: table.now + ping + 60 }, ping + 60);
    }
    assert_eq!(client.phase(119_975), Phase::Settling);
    client.receive(ServerMessage::Pong { ping: 119_975, now: table.now + 119_976 }, 119_977);
    assert_eq!(client.phase(119_977), Phase::Settling);
}

#[test]
fn quick_moves_share_a_report() {
    let mut network = Network::new(&[5, 5]);
    for (time, direction) in (1_000..).zip(opening(10).iter()) {
        network.at(time).slide(ADA, &Route::from_iter([direction]));
    }
    assert_eq!((network.at(1_100).table.progress(ADA).moves, network.phones[0].reports), (10, 2));
}

#[test]
fn a_silent_link_is_noticed_within_three_seconds_and_play_catches_up() {
    let mut network = Network::new(&[20, 20]);
    network.at(1_000).phones[0].silent = true;
    network.slide(ADA, &opening(4));
    assert_eq!(network.at(4_001).client(ADA).connection(), Connection::Reconnecting);
    network.phones[0].silent = false;
    assert_eq!(network.at(15_000).client(ADA).connection(), Connection::Online);
    assert_eq!(network.table.progress(ADA).moves, 4);
}

#[test]
fn a_reload_loses_no_move_with_or_without_its_storage() {
    let mut network = Network::new(&[20, 20]);
    [ADA, BEN].into_iter().for_each(|who| network.at(1_000).slide(who, &opening(3)));
    network.at(2_000).slide(ADA, &rest(3).iter().take(2).collect());
    let kept = network.client(ADA).kept().clone();
    network.reload(ADA, Some(kept));
    network.reload(BEN, None);
    network.at(3_000).slide(ADA, &rest(5));
    network.slide(BEN, &rest(3));
    assert_eq!(network.at(4_000).table.places(), [(ADA, Some(1)), (BEN, Some(1))]);
}

#[test]
fn a_kept_log_that_differs_from_the_races_gives_way() {
    let mut network = Network::new(&[20, 20]);
    network.at(1_000).slide(ADA, &opening(3));
    network
        .at(2_000)
        .reload(ADA, Some(Kept { seat: seat(ADA), log: timed(&dithering(&opening(4)), 9), gave_up: false }));
    assert_eq!(network.at(3_000).client(ADA).kept().log.route(), &opening(3));
}

#[test]
fn moves_refused_for_a_clock_that_runs_ahead_are_sent_again() {
    let mut network = Network::new(&[1, 1]);
    network.at(-30).phones[0].skew += 30;
    network.slide(ADA, &opening(2));
    assert_eq!(network.at(200).table.progress(ADA).moves, 2);
}

#[test]
fn clients_report_at_the_deadline_so_nobody_waits_out_the_allowance() {
    let mut network = Network::new(&[20, 100]);
    network.at(119_990).slide(BEN, &opening(1));
    assert_eq!(network.at(120_150).table.places(), [(BEN, Some(1)), (ADA, Some(2))]);
}

#[test]
fn a_finished_or_given_up_board_takes_no_more_moves() {
    let mut network = Network::new(&[5, 5, 5]);
    network.at(5_000).slide(ADA, &solution());
    let now = network.local_time(BEN);
    network.client(BEN).give_up(now);
    for who in [ADA, BEN] {
        let now = network.local_time(who);
        assert!(
            Direction::ALL
                .into_iter()
                .all(|direction| !network.client(who).slide(Run { direction, tiles: 1 }, now))
        );
    }
    assert_eq!(network.at(5_100).table.progress(BEN).outcome, Some(Outcome::GaveUp));
}

#[test]
fn a_replaced_tab_stays_away_until_it_is_told_to_take_the_seat_back() {
    let mut network = Network::new(&[5, 5]);
    network.client(ADA).receive(ServerMessage::Replaced, 0);
    network.cut(ADA);
    assert_eq!(network.at(10_000).client(ADA).connection(), Connection::Replaced);
    let now = network.local_time(ADA);
    network.client(ADA).take_back(now);
    assert_eq!(network.at(10_100).client(ADA).connection(), Connection::Online);
}

#[test]
fn time_that_a_locked_phones_clock_stood_still_is_no_gain_and_no_charge() {
    for stood_still in [700, 30_000] {
        let mut network = Network::new(&[100, 5]);
        for time in 40_001 - stood_still..=40_000 {
            network.at(time).phones[0].skew -= 1;
        }
        let now = network.local_time(ADA);
        network.client(ADA).doubt_clock(now);
        network.slide(ADA, &solution());
        let finish = network.at(42_000).table.finish(ADA).unwrap();
        assert_eq!((finish.time_ms, finish.charged_ms), (40_000, 0));
    }
}

#[test]
fn a_false_alarm_about_the_clock_changes_no_time() {
    let mut network = Network::new(&[100, 5]);
    let now = network.at(9_000).local_time(ADA);
    network.client(ADA).doubt_clock(now);
    network.slide(ADA, &solution());
    assert_eq!(network.at(11_000).table.finish(ADA).unwrap().time_ms, 9_000);
}

#[test]
fn a_refusal_from_a_newer_server_still_reads_and_an_outdated_client_stops() {
    let read = serde_json::from_str::<ServerMessage>(r#"{"refused":"not_invented_yet"}"#);
    assert_eq!(read.unwrap(), ServerMessage::Refused(Refusal::Unreadable));
    let mut network = Network::new(&[5, 5]);
    network.client(ADA).receive(ServerMessage::Refused(Refusal::Outdated), 0);
    assert_eq!(network.at(5_000).client(ADA).connection(), Connection::Refused(Refusal::Outdated));
}

#[test]
fn a_browser_with_a_coarse_clock_does_not_ping_without_end() {
    let table = Table::lobby(2);
    let (mut client, mut pings) = (Client::new(seat(ADA), table.race.view(), None, arrival(START, 0)), 0);
    for time in 0..10_000 {
        let coarse = time / 100 * 100;
        match client.poll(coarse) {
            Some(Action::Connect) => client.receive(table.race.welcome(player(ADA)).unwrap(), coarse),
            Some(Action::Send(ClientMessage::Ping(ping))) => {
                client.receive(ServerMessage::Pong { ping, now: START + time + pings % 2 * 9 }, coarse);
                pings += 1;
            }
            _ => {}
        }
    }
    assert!(pings < 30, "{pings}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_cut_or_reload_loses_or_doubles_a_move(
        lag in 1..300i64,
        steps in prop::collection::vec((1..400i64, 0..6u8), 31),
    ) {
        let mut network = Network::new(&[lag, 5]);
        network.at(0);
        for (direction, (pause, mishap)) in solution().iter().zip(steps) {
            network.pass(pause);
            while network.phase(ADA) != Phase::Live {
                network.pass(1);
            }
            network.slide(ADA, &Route::from_iter([direction]));
            let kept = network.client(ADA).kept().clone();
            match mishap {
                0 => network.cut(ADA),
                1 => network.reload(ADA, Some(kept)),
                _ => {}
            }
        }
        network.pass(3_000);
        let log = network.client(ADA).kept().log.clone();
        prop_assert_eq!(network.table.race.log_of(player(ADA)), Some(&log));
        prop_assert_eq!(network.table.finish(ADA).map(|finish| finish.time_ms), Some(log.last_time()));
    }
}
