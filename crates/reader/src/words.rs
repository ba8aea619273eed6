//! The first step: a line becomes rows of words, each with its place.

use std::ops::Range;

/// What people and programs write for the gap, in lower case. A dash, a dot and the like may be doubled.
const GAP_WORDS: [&str; 14] = [
    "null",
    "none",
    "nil",
    "nan",
    "na",
    "undefined",
    "blank",
    "empty",
    "gap",
    "space",
    "hole",
    "b",
    "o",
    "-1",
];
const GAP_SIGNS: &str = "_-–—x×.*?#@·•□■▢◻◼☐⬜⬛∅";
/// These end a cell, so two together leave an empty one.
const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '&'];
pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];

/// What stands for one square, or for none.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    /// How many delimiters come before it in its row.
    pub cell: usize,
    /// Which characters of the line it takes up.
    pub span: Range<usize>,
}

/// Words that stand side by side.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub words: Vec<Word>,
    /// How many delimiters it has.
    pub delimiters: usize,
    /// How many characters its line has.
    pub length: usize,
}

impl Word {
    /// The whole number that it stands for, which is 0 for a sign for the gap.
    pub fn number(&self) -> Option<u32> {
        number(&self.text)
    }

    /// Whether it could stand on some board.
    pub fn is_tile(&self) -> bool {
        self.number().is_some_and(|number| number <= u8::MAX.into())
    }

    pub fn has_digit(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }
}

pub fn number(word: &str) -> Option<u32> {
    if let Ok(number) = word.parse() {
        return Some(number);
    }
    let word = word.to_lowercase();
    let is_sign = word.chars().count() <= 3 && word.chars().all(|c| GAP_SIGNS.contains(c));
    if is_sign || GAP_WORDS.contains(&&*word) {
        return Some(0);
    }
    // Bold type and the end of a sentence cling to a number.
    let decimal: f64 = word.trim_matches('*').trim_end_matches(['!', '?']).parse().ok()?;
    if decimal == -1.0 {
        return Some(0);
    }
    (decimal >= 0.0 && decimal.fract() == 0.0).then_some(decimal as u32)
}

/// Swaps each character that has a plain twin for that twin, and keeps every column where it is.
pub fn plain(line: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{feff}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}');
    let twin = |c| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => ' ',
        '、' => ',',
        '−' => '-',
        '“' | '”' | '‘' | '’' | '«' | '»' | '「' | '」' => '"',
        c if is_invisible(c) => ' ',
        c => c,
    };
    // A string that a program has printed spells its line ends out.
    let line = line.trim_start_matches(is_invisible).replace("\\n", " /");
    // A slash would end the row.
    let line = line.replace("N/A", "NaN").replace("n/a", "nan");
    line.chars().map(twin).collect()
}

/// Cuts off a comment, and the claim on a line that `solve` printed.
pub fn without_comment(line: &str) -> &str {
    let mut line = line;
    for mark in ["#", "\tFewest ", "\tPar "] {
        line = line.split(mark).next().unwrap_or_default();
    }
    let is_comment = |&(at, _): &(usize, &str)| {
        !line[..at].ends_with(':') && line[at + 2..].trim_start().starts_with(char::is_alphabetic)
    };
    line.match_indices("//").find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// The rows of a text that have words. A flat list is one row, even if each tile has brackets of its own.
pub fn rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::default();
    let mut word = String::new();
    let length = text.chars().count();
    for (at, c) in text.chars().chain(['/']).enumerate() {
        let ends_row = CLOSING.contains(&c) || matches!(c, '/' | '\\');
        let is_between = c.is_whitespace() || OPENING.contains(&c) || "\"'`<>".contains(c);
        if !ends_row && !is_between && !DELIMITERS.contains(&c) {
            word.push(c);
            continue;
        }
        // A name in front of a bracket is a call, such as `array(` or `np.int64(`.
        let is_call = c == '(' && word.starts_with(char::is_alphabetic) && number(&word).is_none();
        if !word.is_empty() && !is_call {
            let span = at - word.chars().count()..at;
            let cell = row.delimiters;
            row.words.extend(undashed(&word).map(|part| Word {
                text: part.into(),
                cell,
                span: span.clone(),
            }));
        }
        word.clear();
        if DELIMITERS.contains(&c) {
            row.delimiters += 1;
        } else if OPENING.contains(&c) && row.words.is_empty() {
            row.delimiters = 0;
        } else if ends_row {
            rows.push(Row { length, ..std::mem::take(&mut row) });
        }
    }
    rows.retain(|row| !row.words.is_empty());
    if rows.len() > 1 && rows.iter().all(|row| row.words.len() == 1) {
        let words = rows.into_iter().flat_map(|row| row.words).map(|word| Word { cell: 0, ..word });
        return vec![Row { words: words.collect(), delimiters: 0, length }];
    }
    rows
}

/// A link writes a board as `1-2-3-…`.
fn undashed(word: &str) -> impl Iterator<Item = &str> {
    let is_link = word.split('-').all(|part| part.parse::<u8>().is_ok());
    word.split(move |c| is_link && c == '-')
}

/// Every word of some rows, in reading order.
pub fn all(rows: &[Row]) -> impl Iterator<Item = &Word> {
    rows.iter().flat_map(|row| &row.words)
}
