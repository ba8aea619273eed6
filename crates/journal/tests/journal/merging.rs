use std::collections::BTreeMap;

use journal::{Entry, Index, Summary, files};
use proptest::prelude::*;

use crate::*;

/// One of the ways in which a device may know of one of a few games, struck or put back at one of a few instants.
fn telling() -> impl Strategy<Value = Entry> {
    let strike = proptest::option::of((any::<bool>(), 1..4_i64));
    (0..4_u128, 0..7, 0..3_i64, strike).prop_map(|(seed, how, late, strike)| {
        let at = MORNING + late;
        let (mut game, route) = fresh(seed);
        play(&mut game, &route, 0..3, at);
        let mut entry = match how {
            0 => old(seed, at, None),
            1 => old(seed, at, Some(9_000)),
            2 => game.if_dropped().unwrap(),
            3 => game.aid(at).unwrap(),
            4 => solved(seed, at),
            5 => files::read(&files::write_sheet(&[solved(seed, at)])).unwrap().remove(0),
            // Only the time of one move tells this from another.
            _ => play(&mut game, &route, 3..4, at + late).or(game.if_dropped()).unwrap(),
        };
        if let Some((is_struck, at)) = strike {
            entry.strike(is_struck, at);
        }
        entry
    })
}

type Book = BTreeMap<String, Entry>;

fn merge_into(book: &mut Book, entries: impl IntoIterator<Item = Entry>) {
    for entry in entries {
        let id = entry.summary.id.to_string();
        let merged = book.remove(&id).into_iter().fold(entry, Entry::merge);
        book.insert(id, merged);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_in_any_order_any_number_of_times_gives_one_journal(
        (entries, shuffled) in prop::collection::vec(telling(), 1..14)
            .prop_flat_map(|entries| (Just(entries.clone()), Just([&entries[..], &entries].concat()).prop_shuffle())),
        trades in prop::collection::vec((0..3_usize, 0..3_usize), 0..8),
    ) {
        let mut whole = Book::new();
        merge_into(&mut whole, entries.clone());

        // Three devices each have a part, and pass files to each other before all go to one.
        let mut devices = vec![Book::new(); 3];
        for (nth, entry) in shuffled.iter().enumerate() {
            merge_into(&mut devices[nth % 3], [entry.clone()]);
        }
        for (from, to) in trades.into_iter().chain([(2, 1), (1, 0)]) {
            let file = files::write_journal(&devices[from].values().cloned().collect::<Vec<_>>());
            merge_into(&mut devices[to], files::read(&file).unwrap_or_default());
        }
        prop_assert_eq!(&devices[0], &whole);

        for (id, entry) in &whole {
            let words = entries.iter().map(|told| told.summary).filter(|told| told.id.to_string() == *id);
            let last_word = words.map(|told| (told.strike.at, told.strike.is_struck)).max().unwrap();
            prop_assert_eq!(entry.summary.strike.is_struck, last_word.1);
        }

        let mut index = Index::default();
        for entry in &shuffled {
            index.extend(Summary::from_line(&entry.summary.to_string()));
        }
        let mut summaries: Vec<Summary> = whole.values().map(|entry| entry.summary).collect();
        summaries.sort_by_key(|summary| summary.at);
        prop_assert_eq!(index.all(), summaries);
    }
}

#[test]
fn a_finish_outranks_a_drop_and_moves_outrank_figures() {
    let [dropped, finished] = [None, Some(9_000)].map(|time| old(1, MORNING, time));
    assert_eq!(dropped.merge(finished.clone()), finished);
    assert_eq!(solved(1, MORNING).merge(finished), solved(1, MORNING));
}

#[test]
fn putting_back_wins_even_on_a_device_whose_clock_is_behind() {
    let mut struck = solved(1, MORNING);
    struck.strike(true, MORNING);
    let mut back = struck.clone();
    back.strike(false, 5);
    assert_eq!(struck.summary.attempt(), None);
    assert!(struck.merge(back).summary.attempt().is_some());
}
