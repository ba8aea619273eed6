use race::*;

use crate::table::*;

#[test]
fn a_name_keeps_its_letters_and_loses_what_would_break_a_line() {
    let read = |text: &str| text.parse::<Name>().map(|name| name.to_string());
    for kept in ["<b>Ada</b>", "👩‍👩‍👧 Zoë", "سارة", "=1+1"] {
        assert_eq!(read(kept).as_deref(), Ok(kept));
    }
    assert_eq!(read("\u{202e}Ada\r\nB\u{0}"), Ok("Ada B".into()));
    assert_eq!(read(" \u{200b}\u{200d} \u{3164}"), Err(NameError::Empty));
    assert!(read(&"é".repeat(200)).is_ok());
    assert_eq!(read(&"é".repeat(201)), Err(NameError::TooLong));
}

#[test]
fn players_who_choose_one_name_can_be_told_apart() {
    let mut table = Table::lobby(3);
    for (who, name) in [(ADA, "Sam"), (BEN, "(2) Sam"), (CY, "sam")] {
        table.command(who, Command::Rename(name.parse().unwrap())).unwrap();
    }
    let names: Vec<String> = table.race.view().seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Sam", "(2) Sam", "(3) sam"]);
}

#[test]
fn a_code_is_read_as_people_type_it() {
    for typed in ["KM37XDPW", "km37xdpw", " km37-xdpw.", "KM37 XDPW/"] {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), "KM37XDPW");
    }
    assert_eq!("KM37X".parse::<Code>(), Err(IdError::Length { expected: 8, found: 5 }));
    assert_eq!("KM37XDPo".parse::<Code>(), Err(IdError::Letter('O')));
}

#[test]
fn a_log_from_the_wire_has_one_time_a_move_and_they_never_fall() {
    let read = |json| serde_json::from_str::<MoveLog>(json);
    assert_eq!(read(r#"{"route":"R2U","times":[5,3,9]}"#).unwrap().times(), [5, 5, 9]);
    assert!(read(r#"{"route":"R2U","times":[5,9]}"#).is_err());
}
