//! What the coach says.

use puzzle::coach::{Advice, Aim, Appraisal, Focus, Pair, Part, Step};

use super::{seconds, sentences, t};

/// A pair is named with the tile that is parked first.
fn tiles_in_order(part: Part) -> Vec<u8> {
    match part {
        Part::Step(step) if let Some(pair) = step.pair() => vec![pair.first, pair.second],
        _ => part.tiles(),
    }
}

/// `Row 2`, or `The 3 and the 4`.
pub fn name(part: Part) -> String {
    match (part, &tiles_in_order(part)[..]) {
        (Part::Board(size), _) => size.to_string(),
        (Part::Stage(stage), _) if stage.is_last() => t!(part_last_rows),
        (Part::Stage(stage), _) => t!(part_row, row = stage.number()),
        (Part::Step(_), &[tile]) => t!(part_tile, tile),
        (Part::Step(_), &[first, second]) => t!(part_pair, first, second),
        (Part::Step(_), _) => t!(part_last_three),
    }
}

/// What the player is to do.
pub fn goal(part: Part) -> String {
    match (part, &tiles_in_order(part)[..]) {
        (Part::Stage(stage), _) if !stage.is_last() => t!(goal_row, row = stage.number()),
        (Part::Step(_), &[tile]) => t!(goal_tile, tile),
        (Part::Step(_), &[first, second]) => t!(goal_pair, first, second),
        _ => t!(goal_board),
    }
}

/// What to work on, and why.
pub fn reason(advice: &Advice) -> String {
    aim(advice.step(), advice.aim)
}

fn aim(step: Step, aim: Aim) -> String {
    let Some(Pair { first, second, .. }) = step.pair() else {
        return match step.tiles()[..] {
            [first, second, third] => t!(aim_round, first, second, third),
            ref tiles => t!(aim_home, tile = tiles[0]),
        };
    };
    let line = if step.stage().is_last() { "column" } else { "row" };
    match aim {
        Aim::Park => t!(aim_park, first, second),
        Aim::Clear => t!(aim_clear, first, second, line),
        Aim::Free => t!(aim_free, first, second, line),
        Aim::Follow => t!(aim_follow, first, second, line),
        Aim::Close => t!(aim_close, first, second),
        Aim::Turn => t!(aim_turn, first, second),
        Aim::Near | Aim::Home | Aim::Round => t!(aim_near, first, second),
    }
}

/// How a drill went. A player beats the shortest only by moving a finished row.
pub fn drill_result(moves: usize, shortest: usize) -> String {
    match moves.checked_sub(shortest) {
        Some(0) => t!(drill_shortest, moves),
        Some(_) => t!(drill_longer, moves, shortest),
        None => t!(drill_shorter, moves, shortest),
    }
}

/// How a solve went, and where its time did.
pub fn summary(appraisal: &Appraisal) -> String {
    let [thinking, moving] = [appraisal.pace.thinking_ms, appraisal.pace.moving_ms].map(seconds);
    sentences(&[
        appraisal.praise().map(|(moves, method)| t!(stages_praise, moves, method)),
        Some(t!(stages_time, thinking, moving)),
        appraisal.stages.is_empty().then(|| t!(stages_not_by_rows)),
    ])
}

/// Why this is the thing to work on.
pub fn focus(focus: Focus) -> String {
    match focus {
        Focus::Stopped(_) => t!(focus_stopped),
        Focus::Moves(stretch) => {
            t!(focus_moves, moves = stretch.moves, shortest = stretch.shortest.unwrap_or_default())
        }
        Focus::Thinking(stretch) => t!(focus_thinking, time = seconds(stretch.pace.thinking_ms)),
    }
}

/// The coach's own tests hold each aim against its moves. These hold each sentence against its aim.
#[test]
fn each_aim_names_its_own_tiles_in_their_own_parts() {
    let said = |board: &str| reason(&puzzle::coach::Coach::default().advise(board.parse().unwrap()).unwrap());
    for (board, words) in [
        ("0 2 3/1 5 6/4 7 8", "[Next is the 1.]"),
        ("1 4 5/6 7 8/2 3 0", "park the 2 where the 3 belongs."),
        (
            "1 3 2/4 0 5/8 7 6",
            "[The 3 is shut in.] Let it out past the 2, and take it two squares below its home.",
        ),
        ("1 4 2/3 0 5/7 8 6", "Leave the 2 where it is, and bring the 3 below it."),
        ("1 0 2/4 5 3/7 8 6", "The 2 slides in, and the 3 follows."),
        ("1 3 0/4 2 5/7 8 6", "The 2 and the 3 are within four moves of home"),
        ("1 2 3/7 0 5/6 8 4", "Leave the 7 where it is, and bring the 4 to its right."),
        ("1 2 0/4 5 3/7 8 6", "One move puts the 2 and the 3 home."),
        ("1 2 3/4 0 5/7 8 6", "the 5, the 6 and the 8"),
    ] {
        assert!(said(board).contains(words), "{board}: {}", said(board));
    }
}
