use super::board::{rows, tile};
use crate::{Board, BoardError, Size};

/// A board from a batch or why there is none, and the lines that it was on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadBoard {
    /// The line that it starts on, counted from 1.
    pub first_line: usize,
    /// The line that it ends on, which is the first too for a board on one line.
    pub last_line: usize,
    /// What those lines were read as.
    pub board: Result<Board, BoardError>,
}

struct Row {
    line: usize,
    text: String,
    width: usize,
    /// A blank or comment line follows it.
    is_set_apart: bool,
}

/// Finds the boards in a text, a line at a time. A board takes one line, or a line a row; no row
/// is as long as a whole board, so the two cannot be confused.
///
/// ```
/// let mut reader = puzzle::BoardReader::default();
/// let lines = ["# two boards", "1 2 3", "4 5 6", "7 _ 8", "[1,2,3,4,5,6,7,8,9]"];
/// let boards: Vec<_> = lines.iter().flat_map(|line| reader.line(line)).collect();
/// assert_eq!((boards.len(), boards[0].first_line, boards[0].last_line), (2, 2, 4));
/// assert_eq!(reader.end(), []);
/// ```
#[derive(Default)]
pub struct BoardReader {
    lines: usize,
    /// Rows that do not make a board yet.
    held: Vec<Row>,
}

impl BoardReader {
    /// Takes the next line, and gives whatever it completes. Call [`end`](Self::end) after the last line.
    pub fn line(&mut self, text: &str) -> Vec<ReadBoard> {
        self.lines += 1;
        let rows = rows(text);
        let row = Row {
            line: self.lines,
            text: text.into(),
            width: rows.iter().map(Vec::len).sum(),
            is_set_apart: false,
        };
        // Only its end shows how long a list of one number a line is.
        let is_list = self.held.first().is_some_and(|first| first.width == 1);
        if row.width == 0 {
            // Inside nested lists, as jq prints them, `],` and `[` only part the rows.
            let is_between_rows = text.contains(['[', ','])
                && self.held.iter().rev().take_while(|row| !row.is_set_apart).count() <= Size::SIX.side();
            if let Some(last) = self.held.last_mut() {
                last.is_set_apart = true;
            }
            let ends_board = (is_list && !is_between_rows) || self.is_in_doubt();
            return if ends_board { self.end() } else { Vec::new() };
        }
        if rows.len() > 1 && rows.iter().all(|row| row.len() >= Size::THREE.squares()) {
            let each = rows.iter().map(|board| parse(&[Row { text: board.join(" "), ..row }]));
            return self.end().into_iter().chain(each).collect();
        }
        // A title such as "Board 1" is no row.
        let is_tiles = 2 * rows.iter().flatten().filter(|word| tile(word).is_ok()).count() > row.width;
        if rows.len() > 1 || row.width > Size::SIX.side() || !is_tiles {
            return [self.end(), vec![parse(&[row])]].concat();
        }
        let is_new_board = if is_list {
            row.width > 1 || self.held.len() > Size::SIX.squares()
        } else {
            self.is_in_doubt() && row.width != self.side()
        };
        let mut read = if is_new_board { self.end() } else { Vec::new() };
        self.held.push(row);
        read.extend(self.take_boards());
        read
    }

    /// A board has as many rows as most of them are wide, so one short row does not lose the rest.
    fn side(&self) -> usize {
        let count = |width: usize| self.held.iter().filter(|row| row.width == width).count();
        self.held.iter().map(|row| row.width).max_by_key(|&width| (count(width), width)).unwrap_or(0)
    }

    /// Enough rows are held for a board, yet they make none.
    fn is_in_doubt(&self) -> bool {
        self.side() > 1 && self.held.len() >= self.side().max(Size::THREE.side())
    }

    fn take_boards(&mut self) -> Vec<ReadBoard> {
        if !self.is_in_doubt() {
            return Vec::new();
        }
        let side = self.side().max(Size::THREE.side());
        let start = self.held.len() - side;
        let last = parse(&self.held[start..]);
        if last.board.is_ok() {
            self.held.truncate(start);
            return [self.end(), vec![last]].concat();
        }
        // Blank lines may stand between one board's rows, or after a board that lacks a row.
        let apart = self.held.iter().position(|row| row.is_set_apart);
        // A row too few or too many looks like this, and a later row may show where the next board starts.
        let may_be_misaligned = if start == 0 {
            matches!(last.board, Err(BoardError::Twice(_) | BoardError::Gaps))
        } else {
            start < side
        };
        if apart.is_none() && may_be_misaligned {
            return Vec::new();
        }
        let faulty = apart.map_or(side, |last_row| last_row + 1);
        vec![parse(&self.held.drain(..faulty).collect::<Vec<_>>())]
    }

    /// Gives what is left when the text ends.
    pub fn end(&mut self) -> Vec<ReadBoard> {
        let held = std::mem::take(&mut self.held);
        if held.is_empty() { Vec::new() } else { vec![parse(&held)] }
    }
}

fn parse(rows: &[Row]) -> ReadBoard {
    let text: Vec<&str> = rows.iter().map(|row| &*row.text).collect();
    ReadBoard {
        first_line: rows[0].line,
        last_line: rows[rows.len() - 1].line,
        board: text.join("\n").parse(),
    }
}
