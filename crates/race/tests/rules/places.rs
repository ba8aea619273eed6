use puzzle::Distance::{AtLeast, Exactly};
use race::*;

use crate::table::*;

#[test]
fn finishers_go_by_time_then_moves_and_the_rest_by_distance_then_moves() {
    let mut table = Table::live(6);
    table.play(0, &opening(2), 1_000);
    table.play(1, &dithering(&opening(5)), 1_000);
    table.play(2, &opening(5), 2_000);
    table.play(5, &dithering(&dithering(&solution())), 8_999);
    table.play(3, &dithering(&solution()), 9_000);
    table.play(4, &solution(), 9_000);
    table.at(60_000);
    assert_eq!(table.places(), [5, 4, 3, 2, 1, 0].into_iter().zip((1..).map(Some)).collect::<Vec<_>>());
}

#[test]
fn equal_seats_share_a_place_and_the_next_is_skipped() {
    let mut table = Table::live(5);
    [0, 1].into_iter().for_each(|who| table.play(who, &solution(), 9_000));
    [2, 3].into_iter().for_each(|who| table.play(who, &opening(3), 9_000));
    table.at(60_000);
    assert_eq!(table.places(), [(0, Some(1)), (1, Some(1)), (2, Some(3)), (3, Some(3)), (4, Some(5))]);
}

#[test]
fn a_seat_that_gave_up_or_left_is_ranked_on_its_last_position() {
    let mut table = Table::live(3);
    table.at(5_000).report(CY, &opening(9), 5_000, Some(Declaration::GaveUp)).unwrap();
    table.play(BEN, &opening(6), 5_000);
    table.leave(BEN);
    table.play(ADA, &opening(3), 6_000);
    assert_eq!(table.at(122_000).places(), [(CY, Some(1)), (BEN, Some(2)), (ADA, Some(3))]);
}

#[test]
fn a_finish_over_the_speed_limit_takes_no_place_and_starts_no_wait() {
    let mut table = Table::live(3);
    table.play(ADA, &solution(), 50);
    table.play(BEN, &solution(), 100_000);
    table.play(CY, &solution(), 101_000);
    assert_eq!(table.places(), [(BEN, Some(1)), (CY, Some(2)), (ADA, None)]);
    assert_eq!(table.finish(ADA), Some(Finish { time_ms: 50, charged_ms: 0, unrated: true }));
}

#[test]
fn exactly_the_speed_limit_is_rated() {
    assert!(!terms().is_too_fast(60, 1_000));
    assert!(terms().is_too_fast(60, 999));
    assert!(terms().is_too_fast(1, 0));
}

#[test]
fn a_search_that_ran_out_levels_every_seat_at_its_bound_or_beyond() {
    let mut table = Table::live(5);
    table.ranks_at_once = false;
    table.play(1, &opening(2), 1_000);
    assert_eq!(table.at(122_000).race.phase(), Phase::Settling);
    table.apply(Event::Ranked(vec![Exactly(1)])).unwrap();
    assert_eq!(table.race.phase(), Phase::Settling, "an answer for other seats is ignored");
    table
        .apply(Event::Ranked(vec![Exactly(70), AtLeast(68), Exactly(67), Exactly(68), AtLeast(72)]))
        .unwrap();
    assert_eq!(table.places(), [(2, Some(1)), (0, Some(2)), (3, Some(2)), (4, Some(2)), (1, Some(5))]);
    let shown: Vec<String> = table.results().standings.iter().map(|line| line.distance.to_string()).collect();
    assert_eq!(shown, ["67", "at least 68", "at least 68", "at least 68", "at least 68"]);
}

#[test]
fn on_a_large_board_a_route_may_beat_par_and_each_bound_stands() {
    let route: puzzle::Route = "U4L4".parse().unwrap();
    let board = puzzle::Board::done(puzzle::Size::FIVE).after(&route.reversed()).unwrap();
    let claim = serde_json::from_str(r#"{"par":{"route":"UDU4L4"}}"#).unwrap();
    let mut table = Table::undealt(Terms { settings: Settings::for_size(board.size()), ..terms() }, 3);
    table.apply(Event::Dealt(Deal { board, claim, ..deal(puzzle::Shuffle::Full) })).unwrap();
    let mut table = table.started();
    table.ranks_at_once = false;
    table.play(ADA, &route, 5_000);
    table.at(97_000).apply(Event::Ranked(vec![AtLeast(8), AtLeast(6)])).unwrap();
    let results = table.results();
    assert_eq!(
        results.standings.iter().map(|line| line.distance).collect::<Vec<_>>(),
        [Exactly(0), AtLeast(6), AtLeast(8)]
    );
    assert_eq!(
        (results.claim.unwrap().to_string(), &results.standings[0].route),
        ("Par 10".into(), &Some(route))
    );
}
