use std::{fmt, str::FromStr};

use super::is_blank;
use crate::{Board, BoardError};

/// How much of a word that is no tile is quoted back.
const QUOTED_CHARS: usize = 20;

/// A lone `-` or `--` is the gap.
fn is_markdown_rule(line: &str) -> bool {
    let cells = line.split('|').filter(|cell| cell.contains('-')).count();
    (cells > 1 || line.contains("---")) && line.bytes().all(|byte| b"|-: \t".contains(&byte))
}

/// A link writes a board as `1-2-3-…`.
fn undashed(word: &str) -> impl Iterator<Item = &str> {
    let is_link = word.split('-').all(|part| part.parse::<u8>().is_ok());
    word.split(move |c| is_link && c == '-')
}

/// The words of each row in `text`. A flat list is one row.
pub(super) fn rows(text: &str) -> Vec<Vec<&str>> {
    let between = |c| is_blank(c) || matches!(c, ',' | ';' | '|' | '[' | '(' | '{' | '"' | '\'');
    text.split(['\n', '\r'])
        // What follows the board on a line that `solve` printed is a comment too.
        .flat_map(|line| {
            ["#", "\tFewest ", "\tPar "].iter().try_fold(line, |line, mark| line.split(mark).next())
        })
        .filter(|line| !is_markdown_rule(line))
        .flat_map(|line| line.split(['/', ']', ')', '}']))
        .map(|row| row.split(between).flat_map(undashed).filter(|word| !word.is_empty()).collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect()
}

pub(super) fn tile(word: &str) -> Result<u8, BoardError> {
    match word {
        "_" | "__" | "-" | "--" | "–" | "—" | "null" => Ok(0),
        _ => word.parse().map_err(|_| BoardError::NotATile(word.chars().take(QUOTED_CHARS).collect())),
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = rows(text);
        let mut tiles = rows.iter().flatten().map(|word| tile(word)).collect::<Result<Vec<_>, _>>()?;
        let is_flat = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
        if !is_flat && let Some(uneven) = rows.iter().position(|row| row.len() != rows.len()) {
            let found = rows[uneven].len();
            if rows.iter().all(|row| row.len() == found) {
                return Err(BoardError::Rows { width: found, rows: rows.len() });
            }
            return Err(BoardError::Row { row: uneven + 1, found, rows: rows.len() });
        }
        let highest = tiles.len();
        if tiles.contains(&0)
            && tiles.iter().any(|&tile| usize::from(tile) == highest)
            && highest.isqrt().pow(2) == highest
        {
            return Err(BoardError::TwoKindsOfGap(highest));
        }
        for gap in tiles.iter_mut().filter(|tile| usize::from(**tile) == highest) {
            *gap = 0;
        }
        Self::from_tiles(&tiles)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The digits are pushed one by one, since every snapshot holds several boards and `write!` is slow.
        let mut text = String::with_capacity(3 * self.tiles().len());
        for row in self.tiles().chunks(self.size().side()) {
            for (column, &tile) in row.iter().enumerate() {
                text.push(if column == 0 { '/' } else { ' ' });
                if tile >= 10 {
                    text.push(char::from(b'0' + tile / 10));
                }
                text.push(char::from(b'0' + tile % 10));
            }
        }
        f.write_str(&text[1..])
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::serde_as_text!(Board);
