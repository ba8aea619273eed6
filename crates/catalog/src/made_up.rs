//! A language that is made from English, to show any word that is not in the catalog.

use crate::compiled::{Catalog, Part};

/// The tag by which a browser asks for it. Android and Chromium use the same one for theirs.
pub const MADE_UP_LANGUAGE: &str = "en-XA";

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// The same messages with no plain letter left in them, and every vowel twice, which makes them about a
/// third longer, as German is.
pub fn made_up(english: Catalog) -> Catalog {
    Catalog(english.0.into_iter().map(disguise_parts).collect())
}

fn disguise_parts(parts: Vec<Part>) -> Vec<Part> {
    let disguise_part = |part| match part {
        Part::Text(text) => Part::Text(disguise(&text)),
        Part::Placeholder(index) => Part::Placeholder(index),
        Part::Choice(index, variants) => Part::Choice(
            index,
            variants.into_iter().map(|(key, parts)| (key, disguise_parts(parts))).collect(),
        ),
    };
    parts.into_iter().map(disguise_part).collect()
}

fn disguise(text: &str) -> String {
    let mut disguised = String::new();
    for letter in text.chars() {
        let accented = PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index)).unwrap_or(letter);
        disguised.push(accented);
        if "aeiou".contains(letter) {
            disguised.push(accented);
        }
    }
    disguised
}
