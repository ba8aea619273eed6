//! What later lines show about a line. These look only at lines that have already arrived.

use puzzle::{Board, Size};

use crate::{
    ReadError,
    line::{Line, are_all_different, classify},
    rows::{Rows, may_be_heading},
    tiles::{self, Tiles},
    words::{self, CLOSING, OPENING, Row},
};

/// A printed list is wrapped over this many lines at most.
const MOST_WRAPPED_LINES: usize = 4;

pub fn as_row(line: &str) -> Option<Row> {
    match classify(line, 0) {
        Line::Row(row) => Some(row),
        _ => None,
    }
}

/// Whether a row is the title or the header of a board that is whole without it.
pub fn is_header(row: &Row, after: &[String]) -> bool {
    if row.words.len() < Size::THREE.side() || !may_be_heading(row) {
        return false;
    }
    let lines = after.iter().map(|line| classify(line, 0)).filter(|line| !matches!(line, Line::Rule));
    let below = lines.map_while(|line| if let Line::Row(row) = line { Some(row) } else { None });
    let below: Vec<Row> = below.take(Size::SIX.side() + 1).collect();
    let side = below.len();
    if side < Size::THREE.side() {
        return false;
    }
    // If the row also makes a board with those below it, then the last of them may start the next board.
    let with_row = [std::slice::from_ref(row), &below[..side - 1]].concat();
    if tiles::read(&with_row).is_ok() && after.iter().filter_map(|line| as_row(line)).count() > side {
        return false;
    }
    let mut rows = Rows::default();
    let blocks: Vec<_> = below.into_iter().flat_map(|row| rows.push(0, row)).collect();
    rows.is_empty() && matches!(&blocks[..], [block] if block.tiles.is_ok())
}

/// Reads a flat list whose bracket is closed on a later line, and says how many lines it takes.
pub fn wrapped_list(lines: &[String]) -> Option<(usize, Result<Tiles, ReadError>)> {
    if !lines[0].contains(OPENING) || lines[0].contains(CLOSING) {
        return None;
    }
    let taken = lines.iter().take(MOST_WRAPPED_LINES).position(|line| line.contains(CLOSING))? + 1;
    let Line::Boards(mut boards) = classify(&lines[..taken].join(" "), 0) else { return None };
    let is_first_whole = lines[0].parse::<Board>().is_ok();
    let tiles = boards.pop().filter(|tiles| boards.is_empty() && (tiles.is_ok() || !is_first_whole))?;
    Some((taken, tiles))
}

/// Finds long lines that are the rows of one board, of which one may look like a small board by itself.
pub fn too_large(lines: &[String]) -> Option<(usize, Result<Tiles, ReadError>)> {
    let mut rows: Vec<Row> = Vec::new();
    let mut taken = 0;
    for (nth, line) in lines.iter().enumerate() {
        if !line.contains(char::is_alphanumeric) {
            continue;
        }
        let Ok([row]) = <[Row; 1]>::try_from(words::rows(words::without_comment(line))) else { break };
        let width = rows.first().unwrap_or(&row).words.len();
        if rows.len() == width || width <= Size::SIX.side() || row.words.len().abs_diff(width) > 1 {
            break;
        }
        rows.push(row);
        if rows.len() > 1 && !are_all_different(&rows) {
            rows.pop();
            break;
        }
        taken = nth + 1;
    }
    let width = rows.iter().map(|row| row.words.len()).max()?;
    (rows.len() > 1).then_some((taken, Err(ReadError::Shape { width, height: rows.len() })))
}
