//! What players are called. The server calls a computer "Computer 3", which says little and is in English.

use race::{Ghost, Level, SeatView, scene::Row};

use super::t;

/// A computer's name, which says how good it is.
pub fn of_level(level: Level) -> String {
    t!(computer_name, level)
}

/// What to show for a name in a view or a record. The number that tells two of one name apart is kept.
pub fn shown(name: &str, is_person: bool) -> String {
    // A solve that is raced goes by its sender's name.
    if let Some(sender) = Ghost::sender_in(name).filter(|_| !is_person) {
        return sender.to_owned();
    }
    let reworded =
        |level: Level| Some(name.strip_suffix(&level.name().to_string())?.to_owned() + &of_level(level));
    let computer = Level::ALL.into_iter().filter(|_| !is_person).find_map(reworded);
    computer.unwrap_or_else(|| name.to_owned())
}

/// What to call whoever has this seat.
pub fn of_seat(seat: &SeatView) -> String {
    shown(&seat.name, seat.person)
}

/// What to call whoever has this row.
pub fn of_row(row: &Row) -> String {
    row.seat.as_ref().map_or_else(|| row.name().unwrap_or_default().into(), of_seat)
}

/// What to call whoever has this seat, so that a solve is not called by the name of a person who is racing it.
pub fn among(seat: &SeatView, seats: &[SeatView]) -> String {
    let name = of_seat(seat);
    let is_taken = !seat.person && seats.iter().any(|other| other.person && other.name == name);
    if is_taken { t!(name_earlier_solve, name) } else { name }
}

#[test]
fn a_player_who_races_their_own_solve_can_tell_it_from_themselves() {
    let (mut view, _) = super::samples::lobby(["Ada", "Ada’s ghost", "Ben’s ghost"]);
    (view.seats[1].person, view.seats[2].person) = (false, false);
    let names: Vec<String> = view.seats.iter().map(|seat| among(seat, &view.seats)).collect();
    assert_eq!(names, ["Ada", "Ada (earlier)", "Ben"]);
}

#[test]
fn only_a_computer_is_renamed_and_two_of_one_level_stay_apart() {
    assert_eq!(shown("Computer 3", false), "Steady Bot");
    assert_eq!(shown("(2) Computer 3", false), "(2) Steady Bot");
    assert_eq!(shown("Computer 3", true), "Computer 3");
    assert_eq!(shown("Computer 3’s ghost", false), "Computer 3");
}
