//! The game's own terms, and how pieces of text stand together.

use puzzle::Distance;
use race::Figure;

use super::{names, t};
use crate::platform::share::Copied;

/// `1 move`, `2 moves`
pub fn moves(moves: usize) -> String {
    t!(moves, moves)
}

/// `Fewest 52`, or `Par 104`.
pub fn figure(Figure { kind, moves }: Figure) -> String {
    t!(figure, kind, moves)
}

/// How far from done: `18`, or `at least 18`.
pub fn distance(distance: Distance) -> String {
    match distance {
        Distance::Exactly(moves) => moves.to_string(),
        Distance::AtLeast(moves) => t!(distance_at_least, moves),
    }
}

/// What a button says once it has tried to copy.
pub fn copied(copied: Copied) -> String {
    match copied {
        Copied::Yes => t!(copied),
        Copied::Refused => t!(cannot_copy),
    }
}

/// Words from elsewhere, to put in a sentence. The marks keep right-to-left ones from turning the sentence round.
pub fn embedded(words: &str) -> String {
    format!("\u{2068}{words}\u{2069}")
}

/// A name to put in a sentence.
pub fn isolated(name: &str) -> String {
    embedded(&names::of_person(name))
}

/// Items one after another: `host, 2 wins`.
pub fn list(items: &[String]) -> String {
    items.join(&t!(between_items))
}

/// Whole sentences one after another. Any that is `None` is left out.
pub fn sentences(sentences: &[Option<String>]) -> String {
    let present: Vec<String> = sentences.iter().flatten().cloned().collect();
    present.join(&t!(between_sentences))
}

#[test]
fn english_has_one_form_for_one_move_and_another_for_the_rest() {
    assert_eq!([0, 1, 2, 21, 1_000].map(moves), ["0 moves", "1 move", "2 moves", "21 moves", "1000 moves"]);
}
