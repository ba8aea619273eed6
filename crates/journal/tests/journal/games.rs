use journal::{Entry, EntryId, Mode, OpenGame};
use puzzle::Dealt;
use race::solo::Game;

use crate::*;

const HOUR: Millis = 3_600_000;

/// Its time in the statistics, if it is in them.
fn counted(entry: &Entry) -> Option<Option<u32>> {
    entry.summary.attempt().map(|attempt| attempt.time_ms)
}

#[test]
fn a_finish_is_kept_with_every_move_under_the_id_of_its_seed() {
    let (game, route) = fresh(1);
    let entry = solved(1, MORNING);
    assert_eq!(counted(&entry), Some(Some(100 * (route.len() as u32 - 1))));
    assert_eq!((entry.summary.id, entry.summary.at), (old(1, 0, None).summary.id, MORNING));
    assert_eq!((entry.board(), entry.log().unwrap().route()), (Some(game.board()), &route));
    assert_eq!(entry.solve().unwrap().check(), Ok(()));
}

#[test]
fn a_hint_a_pause_or_an_hour_away_counts_at_once_as_not_finished_and_a_later_finish_does_not_undo_that() {
    let spoilers: [fn(&mut OpenGame) -> Option<Entry>; 3] = [
        |game| game.aid(MORNING + 500),
        |game| game.toggle_pause(MORNING + 500),
        |game| game.notice_absence(MORNING + HOUR + 200),
    ];
    for spoil in spoilers {
        let (mut game, route) = fresh(1);
        play(&mut game, &route, 0..3, MORNING);
        assert_eq!(game.notice_absence(MORNING + HOUR + 199), None);
        let spoilt = spoil(&mut game).unwrap();
        assert_eq!(counted(&spoilt), Some(None));
        if game.is_paused() {
            assert_eq!(game.toggle_pause(MORNING), None);
        }
        let finished = spoilt.merge(play(&mut game, &route, 3..route.len(), MORNING).unwrap());
        assert_eq!((counted(&finished), finished.summary.moves), (Some(None), route.len() as u32));
    }
}

#[test]
fn a_move_after_nine_hours_finds_the_game_paused_at_its_last_move() {
    let (mut game, route) = fresh(1);
    play(&mut game, &route, 0..5, MORNING);
    let entry = play(&mut game, &route, 5..6, MORNING + 9 * HOUR).unwrap();
    assert_eq!((counted(&entry), game.is_paused(), game.time(0)), (Some(None), true, 400));
}

#[test]
fn a_board_that_was_never_moved_is_no_attempt_and_practice_is_kept_but_not_counted() {
    let (mut game, route) = fresh(1);
    assert_eq!((game.if_dropped(), game.aid(MORNING)), (None, None));
    assert_eq!(play(&mut game, &route, 0..route.len(), MORNING).unwrap().summary.mode, Mode::Practice);

    let (mut game, route) = fresh(2);
    play(&mut game, &route, 0..2, MORNING);
    let dropped = game.restart(EntryId::from_random(9)).unwrap();
    let again = play(&mut game, &route, 0..route.len(), MORNING + 900).unwrap();
    assert_eq!((counted(&dropped), counted(&again)), (Some(None), None));
    assert_eq!((again.summary.id, again.summary.at), (EntryId::from_random(9), MORNING + 900));
}

#[test]
fn an_inherited_game_counts_only_if_it_still_did() {
    let (opened, route) = fresh(1);
    let dealt: Dealt = opened.dealt().unwrap();
    let mut game = Game::fresh(dealt);
    game.slide(route.moves()[0].into(), MORNING);
    let entry = OpenGame::inherited(game.clone(), false, 0).if_dropped().unwrap();
    assert_eq!((entry.summary.id, entry.summary.at, counted(&entry)), (opened.id, MORNING, Some(None)));
    game.aid();
    assert_eq!(counted(&OpenGame::inherited(game, false, 0).if_dropped().unwrap()), None);
}
