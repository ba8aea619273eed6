//! The records in `fixtures` come from real races. Each has two finishers, a seat that gave up, and one
//! that is unrated, in that order. Every later release must pass them.

mod support;

use serde_json::{Value, json};
use support::*;

const FOUR: &str = include_str!("fixtures/record-1.json");
const FIVE: &str = include_str!("fixtures/record-1-5x5.json");

fn verify(record: &str, change: impl FnOnce(&mut Value)) -> (i32, String) {
    let mut record = serde_json::from_str(record).unwrap();
    change(&mut record);
    let (code, output, errors) = run(&["verify", "-", "--tables", "small"], record.to_string());
    (code, output + &errors)
}

fn add(number: &mut Value, more: i64) {
    *number = (number.as_i64().unwrap() + more).into();
}

/// Goes there and back before `route`.
fn pad(route: &mut Value) {
    let moves: puzzle::Route = route.as_str().unwrap().parse().unwrap();
    let first = moves.moves()[0];
    *route = format!("{}{}{moves}", first.letter(), first.opposite().letter()).into();
}

#[test]
fn real_records_hold_however_they_were_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{FOUR}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for record in [FOUR.into(), FIVE.into(), format!("\u{feff}{FOUR}").into_bytes(), utf16] {
        let (code, output, errors) = run(&["verify", "-"], record);
        assert!(code == 0 && output.starts_with("The record holds"), "{errors}");
    }
}

#[test]
fn any_one_changed_fact_fails_and_is_named() {
    type Change = fn(&mut Value);
    let changes: [(Change, &str); 20] = [
        (|record| record["seed"] = json!("0".repeat(32)), "the seed"),
        (|record| record["commitment"] = json!("0".repeat(64)), "the lobby's hash"),
        (|record| record["board"] = record["seats"][2]["position"].clone(), "does not deal this board"),
        (
            |record| {
                record["seats"][0]["route"] =
                    json!(record["seats"][0]["route"].as_str().unwrap().replacen('U', "D", 1))
            },
            "of seat",
        ),
        (|record| add(&mut record["seats"][0]["moves"], 1), "moves, but its route has"),
        (|record| record["seats"][2]["position"] = record["board"].clone(), "do not lead to its position"),
        (|record| record["seats"][1]["place"] = json!(1), "is given place 1, but"),
        (|record| record["seats"][3]["place"] = json!(4), "give it no place"),
        (|record| record["seats"][3]["finish"]["unrated"] = json!(false), "broke the speed limit"),
        (|record| record["seats"][0]["finish"]["unrated"] = json!(true), "kept to the speed limit"),
        (|record| record["seats"][0]["distance"] = json!({ "exactly": 2 }), "the distance of seat"),
        (
            |record| {
                add(record["seats"][2]["distance"].as_object_mut().unwrap().values_mut().next().unwrap(), 2)
            },
            "the distance of seat",
        ),
        (
            |record| {
                add(record["seats"][2]["distance"].as_object_mut().unwrap().values_mut().next().unwrap(), -2)
            },
            "the distance of seat",
        ),
        (|record| add(&mut record["claim"]["moves"], -2), "but its route has"),
        (|record| add(&mut record["seats"][0]["finish"]["time_ms"], 5_000), "the time of seat"),
        (
            |record| {
                add(&mut record["seats"][0]["finish"]["time_ms"], 5_000);
                add(record["seats"][0]["times"].as_array_mut().unwrap().last_mut().unwrap(), 5_000);
            },
            "give it place 2",
        ),
        (|record| (record["seed"], record["commitment"]) = Default::default(), "no seed"),
        (|record| record["seats"][2]["distance"] = json!({ "at_least": 1 }), "the distance of seat"),
        (|record| record["seats"].as_array_mut().unwrap().reverse(), "not in order"),
        (|record| record["ending"] = json!("time_limit"), "its ending"),
    ];
    for (record, (change, fault)) in
        [FOUR, FIVE].into_iter().flat_map(|record| changes.map(|change| (record, change)))
    {
        let (code, said) = verify(record, change);
        assert!(code == 1 && said.contains(fault), "{fault}: {said}");
    }
}

#[test]
fn it_proves_what_is_claimed_and_no_more() {
    let longer_claim = |record: &mut Value| {
        pad(&mut record["claim"]["route"]);
        add(&mut record["claim"]["moves"], 2);
    };
    let (code, said) = verify(FOUR, longer_claim);
    assert!(code == 1 && said.contains("Fewest is given as"), "{said}");
    assert_eq!(verify(FIVE, longer_claim).0, 0, "a Par need not be our best");

    for (more, code) in [(-2, 0), (0, 0), (1, 1)] {
        let as_bound = |record: &mut Value| {
            let distance = &mut record["seats"][2]["distance"];
            *distance = json!({ "at_least": distance["exactly"].as_i64().unwrap() + more });
        };
        assert_eq!(verify(FOUR, as_bound).0, code, "{more}");
    }
    assert_eq!(verify(FOUR, |record| record["version"] = json!(2)).0, 2);
}
