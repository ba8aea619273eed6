//! A false record's fault gives its values, as well as its English.

use puzzle::Distance;
use race::record::{Reason, Record, SeatLabel};

/// A true 4×4 record: two finishers, a seat that gave up 35 moves from done, and one that is unrated.
fn record() -> Record {
    serde_json::from_str(include_str!("../../../server/tests/fixtures/record-1.json")).unwrap()
}

#[test]
fn a_fault_gives_its_seat_and_figures_with_a_name_that_is_safe_to_print() {
    let mut record = record();
    record.seats[1].name = "A\u{1b}da".into();
    record.seats[1].place = None;
    let id = record.seats[1].seat;

    let fault = record.check().unwrap_err();
    let seat = SeatLabel { id, name: "A da".into() };
    assert_eq!(fault.reason(), &Reason::WrongPlace { seat, given: None, found: Some(2) });
    assert_eq!(
        fault.to_string(),
        format!(
            "seat {} (\"A da\") is given no place, but the times, distances and moves give it place 2",
            id.0
        )
    );
}

#[test]
fn a_proof_that_fails_says_whether_it_was_of_fewest_or_of_a_seat() {
    let record = record();
    let reasons: Vec<Reason> =
        record.check().unwrap().iter().map(|proof| proof.against(3).unwrap_err().reason().clone()).collect();
    let fewest = Distance::Exactly(record.claim.moves as u32);
    let seat = SeatLabel::from(&record.seats[2]);
    assert_eq!(
        reasons,
        [
            Reason::FewestDisproved { given: fewest, found: 3 },
            Reason::DistanceDisproved { seat, given: Distance::Exactly(35), found: 3 },
        ]
    );
}
