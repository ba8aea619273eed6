//! What a running race says.

use race::{MemberId, Occasion, Outcome, SeatView, View};

use super::{
    numbers::{duration, time},
    t,
    terms::{isolated, moves},
};

/// What there is to know before the board turns.
pub fn briefing(view: &View, you: MemberId) -> String {
    let behind = view.starts_ms(you);
    if behind > 0 {
        return t!(race_gives_head_start, duration = duration(behind));
    }
    let ahead = view.seat(you).map_or(0, |seat| seat.head_start_ms);
    if ahead > 0 {
        return t!(race_has_head_start, duration = duration(ahead));
    }
    match view.occasion {
        Occasion::Daily { is_first: true, .. } => t!(race_daily_counts),
        Occasion::Daily { is_first: false, .. } => t!(race_daily_practice),
        Occasion::Table | Occasion::Quick | Occasion::Ghost(_) => t!(race_put_in_order),
    }
}

/// Names whoever has the best finish within the speed limit.
pub fn first_finisher(view: &View) -> Option<String> {
    let finishes = view.seats.iter().filter_map(|seat| Some((seat.progress?.outcome?.finish()?, seat)));
    let (_, first) =
        finishes.filter(|(finish, _)| !finish.unrated).min_by_key(|(finish, _)| finish.time_ms)?;
    Some(t!(race_has_finished, name = isolated(&first.name)))
}

/// How a rival is getting on, to go under their board.
pub fn progress(seat: &SeatView) -> String {
    let Some(progress) = seat.progress else { return String::new() };
    match progress.outcome {
        Some(Outcome::Finished(finish)) if finish.unrated => t!(unrated),
        Some(Outcome::Finished(finish)) => time(finish.time_ms),
        Some(Outcome::GaveUp) => t!(gave_up),
        None if seat.present => moves(progress.moves),
        None => t!(rival_away, moves = progress.moves),
    }
}

#[test]
fn each_side_of_a_head_start_is_told_its_own() {
    let (mut view, [ada, ben, cy]) = super::samples::lobby(["Ada", "Ben", "Cy"]);
    assert_eq!(briefing(&view, ada), "Put the tiles in order.");
    view.seats[1].head_start_ms = 30_000;
    view.seats[2].head_start_ms = 10_000;
    assert_eq!(briefing(&view, ada), "You are giving a head start of 30 s.");
    assert_eq!(briefing(&view, ben), "You have a head start of 30 s.");
    assert_eq!(briefing(&view, cy), "You are giving a head start of 20 s.");
}
