//! What players are called. The names that the server gives, such as "Computer 3" and "Brave Otter", are part of a
//! race's record and so are in English. Each player sees them in their own language.

use race::{Ghost, Level, Name, SeatView, scene::Row};

use super::t;

/// A computer's name, which says how good it is.
pub fn of_level(level: Level) -> String {
    t!(computer_name, level)
}

/// What to show for a person's name. One that they have typed stays as it is.
pub fn of_person(name: &str) -> String {
    if name == Name::former().to_string() {
        return t!(name_former);
    }
    let (number, rest) = Name::split_number(name);
    match Name::friendly_words(rest) {
        Some((temper, animal)) => number.to_owned() + &t!(name_generated, temper, animal),
        None => name.into(),
    }
}

/// What to show for a name in a view or a record. The number that tells two of one name apart is kept.
pub fn shown(name: &str, is_person: bool) -> String {
    // A solve that is raced goes by its sender's name.
    if let Some(sender) = Ghost::sender_in(name).filter(|_| !is_person) {
        return of_person(sender);
    }
    let reworded =
        |level: Level| Some(name.strip_suffix(&level.name().to_string())?.to_owned() + &of_level(level));
    let computer = Level::ALL.into_iter().filter(|_| !is_person).find_map(reworded);
    computer.unwrap_or_else(|| of_person(name))
}

/// What to call whoever has this seat.
pub fn of_seat(seat: &SeatView) -> String {
    shown(&seat.name, seat.person)
}

/// What to call whoever has this row.
pub fn of_row(row: &Row) -> String {
    row.seat.as_ref().map_or_else(|| of_person(row.name().unwrap_or_default()), of_seat)
}

/// What to call whoever has this seat, so that a solve is not called by the name of a person who is racing it.
pub fn among(seat: &SeatView, seats: &[SeatView]) -> String {
    let name = of_seat(seat);
    let is_taken = !seat.person && seats.iter().any(|other| other.person && of_seat(other) == name);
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
