use puzzle::{Dealt, Route, Run, Seed, Shuffle, Size};
use race::{Millis, solo::*};

use crate::table::*;

const DEALT: Dealt = Dealt { seed: SEED, size: Size::THREE, shuffle: Shuffle::Full };

fn play(game: &mut Game, route: &Route, now: Millis) -> Option<Attempt> {
    route.iter().filter_map(|direction| game.slide(Run { direction, tiles: 1 }, now)).last()
}

fn begun() -> Game {
    let mut game = Game::fresh(DEALT);
    game.learn(deal(Shuffle::Full).claim);
    assert_eq!((game.time(START), game.if_dropped()), (0, None));
    play(&mut game, &opening(2), START);
    game
}

fn attempts(times: impl IntoIterator<Item = Option<u32>>) -> Vec<Attempt> {
    times
        .into_iter()
        .map(|time_ms| Attempt { at: 0, seed: Seed(0), time_ms, moves: 30, claim: Some(21) })
        .collect()
}

#[test]
fn a_first_attempt_counts_once_from_its_first_move_to_its_last() {
    let (mut game, moves) = (begun(), solution().len() as u32);
    let attempt = play(&mut game, &rest(2), START + 4_321);
    assert_eq!(
        attempt,
        Some(Attempt { at: START, seed: SEED, time_ms: Some(4_321), moves, claim: Some(moves) })
    );
    let finished = game.clone();
    assert_eq!((play(&mut game, &"DR".parse().unwrap(), START + 5_000), game.if_dropped()), (None, None));
    game.aid();
    assert_eq!((game.time(START + 9_000), &game), (4_321, &finished));
    assert_eq!((game.restart(), play(&mut game, &solution(), START + 9_000)), (None, None));
}

#[test]
fn a_restart_drops_the_attempt_unless_nothing_was_played() {
    let mut game = begun();
    assert_eq!(game.restart().map(|dropped| (dropped.time_ms, dropped.moves)), Some((None, 2)));
    assert_eq!(
        (game.position(), game.practice(), game.restart()),
        (game.board(), Some(Practice::Repeated), None)
    );
    let mut untouched = Game::fresh(DEALT);
    assert_eq!((untouched.restart(), untouched.practice()), (None, None));
}

#[test]
fn a_paused_aided_or_known_game_does_not_count() {
    let (mut paused, mut aided, mut known) = (begun(), begun(), Game::known(DEALT.board(), Some(DEALT)));
    paused.pause(START + 1_000);
    assert_eq!((play(&mut paused, &rest(2), START + 2_000), paused.moves()), (None, 2));
    paused.resume(START + 60_000);
    assert_eq!(paused.time(START + 60_500), 1_500);
    aided.aid();
    play(&mut known, &opening(2), START);
    for mut game in [paused, aided, known] {
        assert_eq!(
            (game.if_dropped(), play(&mut game, &rest(2), START + 70_000), game.is_finished()),
            (None, None, true)
        );
    }
}

#[test]
fn a_reload_stops_no_clock_and_an_hour_away_drops_the_attempt() {
    let stored = serde_json::to_string(&begun()).unwrap();
    let reopened = |now| {
        let mut game: Game = serde_json::from_str(&stored).unwrap();
        (game.reopen(now).is_some(), game.is_paused(), game.time(now + 10))
    };
    assert_eq!(reopened(START + 30_000), (false, false, 30_010));
    assert_eq!(reopened(START - 7_200_000), (false, false, 10), "the date was put back");
    assert_eq!(reopened(START + 3_600_000), (true, true, 0));
}

#[test]
fn a_route_that_beats_par_is_kept_beside_it() {
    let mut game = Game::fresh(DEALT);
    game.learn(serde_json::from_str(r#"{"par":{"route":"U"}}"#).unwrap());
    assert_eq!(game.claim(), None, "a route that does not solve the board is not believed");
    game.learn(
        serde_json::from_value(serde_json::json!({ "par": { "route": dithering(&solution()) } })).unwrap(),
    );
    for (route, beaten) in [
        (dithering(&solution()), None),
        (solution(), Some(solution())),
        (dithering(&solution()), Some(solution())),
    ] {
        game.restart();
        play(&mut game, &route, START);
        assert_eq!(game.par_beaten_by(), beaten.as_ref());
    }
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_is_cut_to_milliseconds() {
    assert_eq!(average(&attempts([1_734, 2_682, 1_549, 1_646, 2_002].map(Some))), Average::Time(1_794));
    assert_eq!(average(&attempts([Some(1), None, Some(2), Some(3), Some(3)])), Average::Time(2));
    assert_eq!(average(&attempts([Some(1), None, Some(2), None, Some(3)])), Average::NotFinished);
    for (count, dropped) in [(12, 1), (50, 3), (100, 5)] {
        let with_failures = |failures| {
            average(&attempts(
                (0..count)
                    .map(|nth| (nth >= failures).then_some(if nth < count - dropped { 100 } else { 1 })),
            ))
        };
        assert_eq!(
            (with_failures(dropped), with_failures(dropped + 1)),
            (Average::Time(100), Average::NotFinished)
        );
    }
}

#[test]
fn statistics_give_the_latest_and_the_best() {
    let attempts =
        attempts([Some(9_000), Some(3_000), Some(4_000), Some(5_000), Some(6_000), Some(7_000), None]);
    let statistics = Statistics(&attempts);
    assert_eq!(
        (statistics.best(1), statistics.latest(1)),
        (Some(Average::Time(3_000)), Some(Average::NotFinished))
    );
    assert_eq!(
        (statistics.best(5), statistics.latest(5)),
        (Some(Average::Time(5_000)), Some(Average::Time(6_000)))
    );
    assert_eq!(
        (statistics.latest(12), statistics.pace(), statistics.moves_over()),
        (None, Some(529), Some(900))
    );
    assert_eq!((Statistics(&[]).pace(), Statistics(&[]).moves_over()), (None, None));
}

#[test]
fn csv_keeps_fewest_and_par_in_columns_of_their_own() {
    let row = |size| csv(size, Shuffle::Quick, &attempts([Some(1_234), None]), |_| "today".into());
    assert!(row(Size::FOUR).contains("\r\ntoday,4,quick,true,1234,30,21,,"));
    assert!(row(Size::FIVE).contains("\r\ntoday,5,quick,false,,30,,21,"));
}

#[test]
fn only_a_game_that_was_played_to_its_end_is_a_run() {
    let mut game = begun();
    assert_eq!((game.solve(), Game::known(puzzle::Board::done(Size::THREE), None).solve()), (None, None));
    play(&mut game, &rest(2), START + 900);
    let solve = game.solve().unwrap();
    assert_eq!((solve.check(), solve.dealt, &solve.log), (Ok(()), game.dealt(), game.log()));
    assert_eq!(game.claim().map(|claim| claim.route()), Some(&solution()));
}

#[test]
fn a_game_that_was_counted_elsewhere_does_not_count_again() {
    let mut game = begun();
    game.forfeit();
    assert_eq!(play(&mut game, &rest(2), START + 900), None);
}

#[test]
fn a_pause_before_the_first_move_costs_nothing() {
    let mut game = Game::fresh(DEALT);
    game.pause(START);
    assert_eq!(game, Game::fresh(DEALT));
}

#[test]
fn the_hour_away_counts_from_the_last_move() {
    let mut game = begun();
    play(&mut game, &opening(3).iter().skip(2).collect(), START + 50_000);
    assert_eq!(game.reopen(START + 50_000 + 3_599_999), None);
}

#[test]
fn three_attempts_are_the_fewest_that_lose_their_best_and_worst() {
    assert_eq!(average(&attempts([10, 20, 90].map(Some))), Average::Time(20));
    let mut attempts = attempts([Some(1), None]);
    attempts[1].moves = 2;
    assert_eq!(Statistics(&attempts).least_moves(), Some(30), "a dropped game has no count");
}
