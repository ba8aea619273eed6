//! Views for the tests of this floor.

use race::{Code, Command, Event, MemberId, PlayerId, Race, RaceId, Terms, View};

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
