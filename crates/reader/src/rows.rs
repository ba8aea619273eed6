//! The third step: rows are held until they make a board, or clearly cannot.

use puzzle::Size;

use crate::{
    ReadError,
    tiles::{self, Tiles},
    words::{self, Row, Word},
};

/// Rows that belong together, and what they were read as.
pub struct Block {
    pub first_line: usize,
    pub last_line: usize,
    pub tiles: Result<Tiles, ReadError>,
}

struct Held {
    line: usize,
    row: Row,
    /// A blank line follows it.
    is_set_apart: bool,
}

/// Rows that do not make a board yet. A row of one word is a tile of a list.
#[derive(Default)]
pub struct Rows(Vec<Held>);

/// Whether words count up from 0 or 1, as the headings of a table's rows or columns do.
fn are_headings<'a>(words: impl Iterator<Item = &'a Word>) -> bool {
    let numbers: Vec<Option<u32>> = words.map(Word::number).collect();
    (0..=1).any(|first| numbers.iter().zip(first..).all(|(&number, expected)| number == Some(expected)))
}

fn rows_of(held: &[Held]) -> Vec<Row> {
    held.iter().map(|held| held.row.clone()).collect()
}

fn read(held: &[Held]) -> Block {
    let mut rows = rows_of(held);
    if rows.iter().all(|row| row.words.len() == 1) {
        let mut words: Vec<Word> = words::all(&rows).map(|word| Word { cell: 0, ..word.clone() }).collect();
        let side = words[0].number().unwrap_or(0) as usize;
        if Size::ALL.iter().any(|size| size.side() == side && size.squares() + 1 == words.len()) {
            words.remove(0);
        }
        rows = vec![Row { words, ..Row::default() }];
    }
    let tiles = tiles::read(&rows).or_else(|cause| without_margins(rows).ok_or(cause));
    Block { first_line: held[0].line, last_line: held[held.len() - 1].line, tiles }
}

/// Reads rows that each have a number or a name in front, or a remark behind. No part of a larger board can
/// pass for such rows, since three of its tiles would be bad.
fn without_margins(mut rows: Vec<Row>) -> Option<Tiles> {
    if rows.len() < Size::THREE.side() || rows.iter().any(|row| row.words.len() < 2) {
        return None;
    }
    let is_name = |word: &Word| !word.is_tile() || !word.has_digit();
    let has_remarks = rows.iter().all(|row| row.words.last().is_some_and(is_name));
    let has_headings =
        are_headings(rows.iter().map(|row| &row.words[0])) || rows.iter().all(|row| is_name(&row.words[0]));
    for row in &mut rows {
        if has_headings {
            row.words.remove(0);
        }
        if has_remarks {
            row.words.pop();
        }
    }
    tiles::read(&rows).ok()
}

/// Whether a row would be a title or a header, if a whole board came straight after it.
pub fn may_be_heading(row: &Row) -> bool {
    let is_header = row.words.len() >= Size::THREE.side() && are_headings(row.words.iter());
    is_header || !row.words.iter().all(Word::is_tile)
}

impl Rows {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it holds a list of one tile a line. Only its end shows how long that is.
    pub fn is_list(&self) -> bool {
        self.0.first().is_some_and(|first| first.row.words.len() == 1)
    }

    /// How long the last row is.
    pub fn last_width(&self) -> Option<usize> {
        self.0.last().map(|last| last.row.words.len())
    }

    /// A board has as many rows as most of them are wide, so one short row does not lose the rest.
    fn side(&self) -> usize {
        let widths = || self.0.iter().map(|held| held.row.words.len());
        let usual = widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width));
        usual.unwrap_or(0).max(Size::THREE.side())
    }

    /// Takes a row, and gives whatever that completes.
    pub fn push(&mut self, line: usize, row: Row) -> Vec<Block> {
        self.0.push(Held { line, row, is_set_apart: false });
        if self.is_list() {
            return if self.len() > Size::SIX.squares() + 1 { self.end() } else { Vec::new() };
        }
        for size in Size::ALL {
            let Some(start) = self.len().checked_sub(size.side()) else { break };
            let block = read(&self.0[start..]);
            if block.tiles.is_ok() {
                self.0.truncate(start);
                self.0.pop_if(|only| start == 1 && may_be_heading(&only.row));
                return self.end().into_iter().chain([block]).collect();
            }
        }
        self.take_fault().into_iter().collect()
    }

    /// Gives up on the first rows once there are enough for a board.
    fn take_fault(&mut self) -> Option<Block> {
        let side = self.side();
        if self.len() < side {
            return None;
        }
        // A blank line after some rows, but not after each, shows where a board that lacks a row has ended.
        let before_last = &self.0[..self.len() - 1];
        let is_double_spaced = before_last.iter().all(|held| held.is_set_apart);
        let apart = before_last.iter().position(|held| held.is_set_apart).filter(|_| !is_double_spaced);
        // One bad tile makes one double at most. More mean that a later row may show where a board starts.
        let mut numbers: Vec<u32> = words::all(&rows_of(&self.0[..side])).filter_map(Word::number).collect();
        numbers.sort_unstable();
        let doubles = numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
        if apart.is_none() && doubles > 1 && self.len() < 2 * side {
            return None;
        }
        let faulty: Vec<Held> = self.0.drain(..apart.map_or(side, |last| last + 1)).collect();
        Some(read(&faulty))
    }

    /// Takes a line with no words, and says whether it ends what is held.
    pub fn is_ended_by_blank(&mut self, line: &str) -> bool {
        // Inside nested lists, as jq prints them, `],` and `[` only part the rows.
        let in_this_row = self.0.iter().rev().take_while(|held| !held.is_set_apart).count();
        let is_between_rows = line.contains(['[', ',']) && in_this_row <= Size::SIX.side();
        if let Some(last) = self.0.last_mut() {
            last.is_set_apart = true;
        }
        if self.is_list() { !is_between_rows } else { self.len() >= self.side() }
    }

    /// Gives all that is held, as one block.
    pub fn end(&mut self) -> Vec<Block> {
        let held = std::mem::take(&mut self.0);
        if held.is_empty() { Vec::new() } else { vec![read(&held)] }
    }
}
