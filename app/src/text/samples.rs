//! Views for the tests of this floor and those above it.

use puzzle::{Board, Distance, Size};
use race::{
    Code, Command, Event, Finish, MemberId, Outcome, PlayerId, Progress, Race, RaceId, SeatView, Standing,
    Terms, View,
};

/// A lobby with these people in it, of whom the first is the host, and their numbers.
pub fn lobby<const SEATS: usize>(names: [&str; SEATS]) -> (View, [MemberId; SEATS]) {
    let mut race = Race::new(RaceId::from_random(1), Code::from_random(1), Terms::default());
    for (nth, name) in (0..).zip(names) {
        let join = Command::Join(Some(name.parse().unwrap()));
        race.apply(Event::Command(PlayerId([nth; 16]), join), 0).answer.unwrap();
    }
    let view = race.view();
    let ids = std::array::from_fn(|nth| view.seats[nth].id);
    (view, ids)
}

/// Puts a seat at a position.
pub fn stand(seat: &mut SeatView, position: &str) {
    seat.progress = Some(Progress { position: position.parse().unwrap(), moves: 30, outcome: None });
}

/// Has a seat finish a 3×3 in 30 moves.
pub fn finish(seat: &mut SeatView, time_ms: u32, unrated: bool) {
    let outcome = Some(Outcome::Finished(Finish { time_ms, charged_ms: 0, unrated }));
    seat.progress = Some(Progress { position: Board::done(Size::THREE), moves: 30, outcome });
}

/// Standings from each seat's place, and its time if it finished.
pub fn standings<const SEATS: usize>(
    seats: [MemberId; SEATS],
    rows: [(usize, Option<u32>); SEATS],
) -> Vec<Standing> {
    let row = |(seat, (place, time_ms)): (MemberId, (usize, Option<u32>))| Standing {
        seat,
        place: Some(place),
        finish: time_ms.map(|time_ms| Finish { time_ms, charged_ms: 0, unrated: false }),
        moves: 30,
        distance: Distance::Exactly(if time_ms.is_some() { 0 } else { place as u32 }),
        route: None,
    };
    seats.into_iter().zip(rows).map(row).collect()
}
