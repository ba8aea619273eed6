//! Limits that hold by whichever road they are reached.

use puzzle::Route;
use race::*;

use crate::table::*;

#[test]
fn a_watchers_head_start_lasts_only_while_the_time_limit_has_room_for_it() {
    for (time_limit_ms, starts_ms) in [(90_000, 60_000), (60_000, 0), (30_000, 0)] {
        let mut table = Table::lobby(2);
        table.command(ADA, Command::HeadStart(seat(BEN), 60_000)).unwrap();
        table.command(BEN, Command::Sit(false)).unwrap();
        table.command(ADA, Command::Configure(Settings { time_limit_ms, ..terms().settings })).unwrap();
        table.command(BEN, Command::Sit(true)).unwrap();
        assert_eq!(table.started().race.view().starts_ms(seat(ADA)), starts_ms, "{time_limit_ms}");
    }
}

#[test]
fn a_solve_from_a_race_is_a_ghost_only_within_the_limit_on_moves() {
    let there_and_back = dithering(&Route::default());
    let most_pairs = (Solve::MOST_MOVES - solution().len()) / 2;
    let mut table = Table::live(2);
    for (who, pairs) in [(ADA, most_pairs), (BEN, most_pairs + 1)] {
        let detour = (0..pairs).flat_map(|_| there_and_back.iter());
        table.play(who, &detour.chain(solution().iter()).collect(), 100_000);
    }
    assert_eq!(table.race.ghost_of(seat(ADA)).unwrap().log.len(), 2 * most_pairs + solution().len());
    assert_eq!(table.race.ghost_of(seat(BEN)), Err(Refusal::RunTooLong));
}

#[test]
fn every_report_past_the_limit_on_moves_is_told_of_the_limit() {
    let mut table = Table::with(Terms { most_moves: 4, ..terms() }, 2).started();
    table.at(1_000);
    let mut send_three = |from| {
        let moves = timed(&rest(from).iter().take(3).collect(), 1_000);
        table.command(ADA, Command::Report(Report { seat: seat(ADA), from, moves, declares: None }))
    };
    assert_eq!(send_three(1), Err(Refusal::MovesMissing));
    assert_eq!(send_three(0), Ok(()));
    assert_eq!([3, 6, 9].map(send_three), [Err(Refusal::TooManyMoves); 3]);
}
