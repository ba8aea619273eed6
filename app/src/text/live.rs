//! What a running race says.

use puzzle::Size;
use race::{MemberId, Occasion, Outcome, SeatView, View};

use super::{
    numbers::{duration, seconds, time},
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

/// A seat's time, if it has finished within the speed limit.
pub fn rated_time(seat: &SeatView) -> Option<u32> {
    seat.progress?.outcome?.finish().filter(|finish| !finish.unrated).map(|finish| finish.time_ms)
}

/// Whoever has the best finish within the speed limit.
pub fn first_finisher(view: &View) -> Option<MemberId> {
    let finishes = view.seats.iter().filter_map(|seat| Some((rated_time(seat)?, seat.id)));
    finishes.min_by_key(|&(time, _)| time).map(|(_, seat)| seat)
}

/// That a rival has so many rows in order. It is a fact, and never says who leads.
pub fn rows(name: &str, rows: usize, size: Size) -> String {
    let name = isolated(name);
    if rows == size.side() { t!(race_has_finished, name) } else { t!(race_has_rows, name, rows) }
}

/// What goes under a name on the track, which is nothing while they play on.
pub fn lane_note(seat: &SeatView) -> Option<String> {
    match seat.progress?.outcome {
        Some(Outcome::Finished(finish)) if finish.unrated => Some(t!(unrated)),
        Some(Outcome::Finished(finish)) => Some(seconds(finish.time_ms)),
        Some(Outcome::GaveUp) => Some(t!(gave_up)),
        None => (!seat.present).then(|| t!(track_away)),
    }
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
