use puzzle::{Shuffle, Size};
use race::*;

use crate::table::*;

#[test]
fn the_commitment_is_the_documented_hash() {
    // printf 'tilerace commitment 1 0123456789abcdef0123456789abcdef 3 full' | sha256sum
    let expected = "c63599efc9291c83c38f8d3b7afa395a54bf288af2113e8c787febfaa9b07c1b";
    assert_eq!(commitment(SEED, Size::THREE, Shuffle::Full), expected);
    assert_eq!(Table::lobby(1).race.view().commitment.unwrap(), expected);
}

#[test]
fn the_seed_routes_and_claim_each_open_when_the_terms_say() {
    let later = |ms| Opens::NotBefore(START + COUNTDOWN_MS + ms);
    let terms =
        Terms { claim_opens: later(1), routes_open: later(200_000), seed_opens: later(300_000), ..terms() };
    let mut table = Table::with(terms, 2).started();
    let mut open_at = |time| {
        let json = serde_json::to_string(&table.at(time).race.view()).unwrap();
        ["\"claim\"", "\"route\":\"\"", "\"seed\""].map(|field| json.contains(field))
    };
    assert_eq!(open_at(121_999), [false, false, false]);
    assert_eq!(open_at(122_000), [true, false, false]);
    assert_eq!(open_at(200_000), [true, true, false]);
    assert_eq!(open_at(300_000), [true, true, true]);
}

#[test]
fn a_board_may_lack_a_seed() {
    let mut table = Table::undealt(terms(), 2);
    table.apply(Event::Dealt(Deal { seed: None, ..deal(Shuffle::Full) })).unwrap();
    let mut table = table.started();
    assert_eq!((table.at(122_000).results().seed, table.race.view().commitment), (None, None));
}
