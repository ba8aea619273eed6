//! A stored race of version 1 opens whole, and is written back byte for byte.
//!
//! The files in `fixtures` are what release 0.1.0 wrote for the races in [`races`]. Databases and
//! browsers hold such text, so they must never be written anew.

mod races;
#[expect(dead_code, reason = "the tests of the rules use the rest of it")]
#[path = "../rules/table.rs"]
mod table;

use std::fs;

use race::Race;

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/stored/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().trim_end().to_owned()
}

#[test]
fn a_stored_race_opens_as_the_race_that_was_stored() {
    for (name, race) in races::all() {
        assert_eq!(serde_json::from_str::<Race>(&fixture(name)).unwrap(), race, "{name}");
    }
}

#[test]
fn a_race_is_written_as_it_always_was() {
    for (name, race) in races::all() {
        assert_eq!(serde_json::to_string(&race).unwrap(), fixture(name), "{name}");
    }
}

#[test]
fn a_browsers_list_of_races_opens_and_is_written_back_the_same() {
    let list = format!("[{},{}]", fixture("pacers-running"), fixture("pacers-ended"));
    let races: Vec<Race> = serde_json::from_str(&list).unwrap();
    assert_eq!(serde_json::to_string(&races).unwrap(), list);
}

#[test]
fn a_quick_match_that_was_gathering_waits_anew_once_it_is_opened() {
    let stored = fixture("quick-gathering");
    assert_eq!(serde_json::to_string(&races::quick_gathering()).unwrap(), stored);
    let mut race: Race = serde_json::from_str(&stored).unwrap();
    assert_eq!(race.apply(race::Event::Tick, table::START + 1_000).answer, Ok(()));
    assert_eq!(race.next_deadline(), Some(table::START + 4_000));
}

#[test]
fn a_race_of_another_version_is_refused_by_its_version_whatever_else_it_holds() {
    let same_shape = fixture("lobby").replacen(r#""version":1"#, r#""version":2"#, 1);
    for stored in [&*same_shape, r#"{"version":2,"id":7,"table":{}}"#] {
        let error = serde_json::from_str::<Race>(stored).unwrap_err().to_string();
        assert!(
            error.starts_with("this race was stored in version 2, and this release reads only"),
            "{error}"
        );
    }
}

#[test]
fn a_race_with_no_version_is_refused() {
    let stored = fixture("lobby").replacen(r#""version":1,"#, "", 1);
    let error = serde_json::from_str::<Race>(&stored).unwrap_err().to_string();
    assert!(error.starts_with("missing field `version`"), "{error}");
}

#[test]
fn a_race_from_before_pacers_and_head_starts_opens_without_them() {
    let mut stored = fixture("running");
    for field in [r#","pacer":null"#, r#","head_start_ms":0"#, r#","wins":0"#, r#","starts_ms":0"#] {
        assert!(stored.contains(field), "{field}");
        stored = stored.replace(field, "");
    }
    let race: Race = serde_json::from_str(&stored).unwrap();
    assert_eq!(serde_json::to_string(&race).unwrap(), fixture("running"));
}
