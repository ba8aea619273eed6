//! The last step: rows of words become tiles, each of them once.

use puzzle::{Board, BoardError, Size};

use crate::{
    ReadError, gap,
    words::{self, Row, Word},
};

/// How much of a word that is no tile is quoted back.
const QUOTED_CHARS: usize = 20;

/// Every tile of a board once, in reading order, with 0 for the gap. They may not be solvable.
pub type Tiles = Vec<u8>;

pub fn not_a_tile(word: &str) -> ReadError {
    BoardError::NotATile(word.chars().take(QUOTED_CHARS).collect()).into()
}

fn tile(word: &Word) -> Result<u8, ReadError> {
    word.number().and_then(|number| number.try_into().ok()).ok_or_else(|| not_a_tile(&word.text))
}

fn is_board_length(squares: usize) -> bool {
    Size::ALL.iter().any(|size| size.squares() == squares)
}

/// Reads a grid, or one row as a flat list.
pub fn read(rows: &[Row]) -> Result<Tiles, ReadError> {
    if let [row] = rows
        && let Some(tiles) = compact(row)
    {
        return checked(tiles?);
    }
    let mut tiles = words::all(rows).map(tile).collect::<Result<Tiles, _>>()?;
    let squares = tiles.len() + 1;
    let lacks_only_the_gap =
        is_board_length(squares) && (1..squares).all(|tile| tiles.contains(&(tile as u8)));
    if lacks_only_the_gap && let Some(square) = empty_square(rows)? {
        tiles.insert(square, 0);
    } else if rows.len() > 1 {
        check_shape(rows)?;
    }
    checked(tiles)
}

fn empty_square(rows: &[Row]) -> Result<Option<usize>, ReadError> {
    if let [row] = rows {
        return Ok(gap::in_list(row));
    }
    let side = rows.len();
    let full: Vec<&Row> = rows.iter().filter(|row| row.words.len() == side).collect();
    let short = rows.iter().position(|row| row.words.len() == side - 1);
    let Some(short) = short.filter(|_| full.len() == side - 1) else { return Ok(None) };
    let column = gap::in_grid(&rows[short], &full).ok_or(ReadError::UnmarkedGap(short + 1))?;
    Ok(Some(short * side + column))
}

fn check_shape(rows: &[Row]) -> Result<(), ReadError> {
    let height = rows.len();
    let Some(uneven) = rows.iter().position(|row| row.words.len() != height) else {
        return if height > Size::SIX.side() {
            Err(ReadError::Shape { width: height, height })
        } else {
            Ok(())
        };
    };
    let found = rows[uneven].words.len();
    if rows.iter().all(|row| row.words.len() == found) {
        return Err(BoardError::Rows { width: found, rows: height }.into());
    }
    Err(BoardError::Row { row: uneven + 1, found, rows: height }.into())
}

/// Takes the highest number for the gap, and makes sure that each tile is there once.
fn checked(mut tiles: Tiles) -> Result<Tiles, ReadError> {
    let squares = tiles.len();
    if !is_board_length(squares) {
        return Err(BoardError::Squares(squares).into());
    }
    if tiles.contains(&0) && tiles.contains(&(squares as u8)) {
        return Err(BoardError::TwoKindsOfGap(squares).into());
    }
    for gap in tiles.iter_mut().filter(|tile| usize::from(**tile) == squares) {
        *gap = 0;
    }
    match Board::from_tiles(&tiles) {
        Ok(_) | Err(BoardError::Unsolvable) => Ok(tiles),
        Err(cause) => Err(cause.into()),
    }
}

/// Reads tiles with nothing between them, in one word or a word a row: a character a tile, or two digits.
pub fn compact(row: &Row) -> Option<Result<Tiles, ReadError>> {
    let count = row.words.len();
    let is_a_word_a_row = row.words.iter().all(|word| word.text.chars().count() == count);
    let are_plain_tiles =
        row.words.iter().all(|word| word.number().is_some_and(|tile| tile as usize <= Size::SIX.squares()));
    if are_plain_tiles || (count != 1 && !is_a_word_a_row) {
        return None;
    }
    let text: String = row.words.iter().map(|word| &*word.text).collect();
    let text = text.strip_prefix("0x").filter(|rest| rest.len() == Size::FOUR.squares()).unwrap_or(&text);
    let signs: Vec<char> = text.chars().collect();
    let digits = signs.iter().filter(|sign| sign.is_ascii_digit()).count();
    if digits == signs.len() && digits.is_multiple_of(2) && is_board_length(digits / 2) {
        return Some(Ok(text
            .as_bytes()
            .chunks(2)
            .map(|pair| (pair[0] - b'0') * 10 + (pair[1] - b'0'))
            .collect()));
    }
    // Every board has the digits 1 to 8, of which one may be mistyped.
    if digits < 7 || !is_board_length(signs.len()) {
        return None;
    }
    let tile = |sign: &char| {
        let word = sign.to_string();
        let tile = sign.to_digit(36).filter(|&tile| tile as usize <= signs.len());
        tile.or_else(|| words::number(&word)).map(|tile| tile as u8).ok_or_else(|| not_a_tile(&word))
    };
    Some(signs.iter().map(tile).collect())
}
