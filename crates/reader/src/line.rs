//! The second step: what a line is, by itself.

use puzzle::{Board, BoardError, Route, Size};

use crate::{
    ReadError,
    moves::{read_route, without_label},
    slidysim,
    tiles::{self, Tiles},
    words::{self, CLOSING, OPENING, Row, Word},
};

/// A row of the largest board, with its number in front.
const WIDEST_ROW: usize = Size::SIX.side() + 1;
/// A board may have this many other numbers on its line. It must stay well under the seven by which the two
/// smallest sizes differ, or one bad tile would leave a smaller board to be found.
const MOST_OTHER_NUMBERS: usize = 4;
/// What may part a board from the rest of its line, such as a label or the other columns of a table.
const FIELD_MARKS: [&str; 12] = [":", "=", "\t", ",", ";", "|", "\"", "'", "`", "*", "/", "("];

/// What a line is.
pub enum Line {
    /// It is empty, or a comment, or has only brackets.
    Blank,
    /// It is drawn between rows.
    Rule,
    /// It has words, and is no part of a board. The first that is no tile is kept.
    Text(Word),
    /// It is one row of a board, or one tile of a list.
    Row(Row),
    /// It has whole boards, or fails to.
    Boards(Vec<Result<Tiles, ReadError>>),
    /// It has only moves, which its label may call a solution.
    Moves { route: Result<Route, ReadError>, is_solution: bool },
    /// It has a replay link, with this packed part.
    Link(String),
}

/// Says what a plain line is. `ordinal` is the number that it would have in a numbered list of boards.
pub fn classify(line: &str, ordinal: usize) -> Line {
    if let Some(packed) = slidysim::packed_part(line) {
        return Line::Link(packed.into());
    }
    if let Ok(board) = line.parse::<Board>() {
        return Line::Boards(vec![Ok(board.tiles().into())]);
    }
    let text = words::without_comment(line);
    let rows = words::rows(text);
    let Some(first) = words::all(&rows).next() else { return Line::Blank };
    if text.trim_start().starts_with("```") && !text.contains(|c: char| c.is_ascii_digit()) && text.len() < 16
    {
        return Line::Blank;
    }
    let is_drawn = |word: &Word| word.text.chars().all(|c| c.is_ascii_punctuation() || "–—".contains(c));
    let is_lone_gap = words::all(&rows).count() == 1 && first.is_tile() && first.span.len() < 3;
    if words::all(&rows).all(is_drawn) && !is_lone_gap {
        return Line::Rule;
    }
    if rows.len() > 1
        && rows.iter().all(|row| row.words.len() >= Size::THREE.squares())
        && is_mostly_tiles(&rows)
    {
        return several_boards(&rows);
    }
    if let Some(tiles) = find_board(text, &rows, ordinal).or_else(|| with_hash_for_gap(line, ordinal)) {
        return Line::Boards(vec![check_stated_shape(text, tiles)]);
    }
    if !is_mostly_tiles(&rows)
        && let Some(moves) = moves(text)
    {
        return moves;
    }
    row_or_fault(text).unwrap_or_else(|| {
        Line::Text(words::all(&rows).find(|word| !word.is_tile()).unwrap_or(first).clone())
    })
}

/// Long rows on one line are a board each, unless they are the rows of one board that is too large.
fn several_boards(rows: &[Row]) -> Line {
    if are_all_different(rows) {
        return Line::Boards(vec![Err(ReadError::Shape { width: rows[0].words.len(), height: rows.len() })]);
    }
    Line::Boards(rows.chunks(1).map(tiles::read).collect())
}

/// Whether nearly every number is another, as in one board and never in two.
pub fn are_all_different(rows: &[Row]) -> bool {
    let mut numbers: Vec<u32> = words::all(rows).filter_map(Word::number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    4 * numbers.len() > 3 * words::all(rows).count()
}

fn count_tiles(rows: &[Row]) -> usize {
    words::all(rows).filter(|word| word.is_tile()).count()
}

fn is_mostly_tiles(rows: &[Row]) -> bool {
    2 * count_tiles(rows) > words::all(rows).count()
}

/// Looks for a board in the whole line, and then in each field of it.
fn find_board(text: &str, rows: &[Row], ordinal: usize) -> Option<Tiles> {
    if let Some(tiles) = tiles::read(rows).ok().or_else(|| in_json_object(text)) {
        return Some(tiles);
    }
    let numbers = count_tiles(&words::rows(&text.replace([':', '='], " ")));
    let marks = FIELD_MARKS.iter().filter(|&mark| text.contains(mark));
    let fields = [text].into_iter().chain(marks.flat_map(|mark| text.split(mark)));
    let mut boards = fields.filter_map(|field| {
        let rows = words::rows(field);
        let tiles = tiles::read(&rows).ok().or_else(|| among_words(rows, ordinal))?;
        let is_compact = numbers <= MOST_OTHER_NUMBERS;
        (is_compact || numbers <= tiles.len() + MOST_OTHER_NUMBERS).then_some(tiles)
    });
    let first = boards.next()?;
    boards.all(|other| other == first).then_some(first)
}

/// The one value of a JSON object that is a board, whatever the others hold.
fn in_json_object(text: &str) -> Option<Tiles> {
    let object: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let mut boards = object.values().filter_map(|value| tiles::read(&words::rows(&value.to_string())).ok());
    boards.next().filter(|_| boards.next().is_none())
}

/// Looks for a board between other words, or after a list's number or bullet.
fn among_words(mut rows: Vec<Row>, ordinal: usize) -> Option<Tiles> {
    let alone = |word: &Word| Row { words: vec![word.clone()], ..Row::default() };
    let compact: Vec<Tiles> = words::all(&rows).filter_map(|word| tiles::read(&[alone(word)]).ok()).collect();
    if let [tiles] = &compact[..] {
        return Some(tiles.clone());
    }
    // The board is the longest stretch of tiles.
    let all: Vec<&Word> = words::all(&rows).collect();
    let mut stretch = all.split(|word| !word.is_tile()).max_by_key(|stretch| stretch.len())?;
    // A last number that is too high for a tile is a note, such as the length of a route.
    if let [before @ .., last] = stretch
        && last.number().is_some_and(|number| number as usize > stretch.len())
    {
        stretch = before;
    }
    let places = stretch.first()?.span.start..stretch.last()?.span.end;
    let is_numbered = is_list_mark(stretch, ordinal);

    for row in &mut rows {
        row.words.retain(|word| places.contains(&word.span.start));
        row.delimiters = 0;
    }
    rows.retain(|row| !row.words.is_empty());
    // A word at either end may be a bad tile and no label, so no empty cell may make up for it.
    let is_whole = |rows: &[Row], tiles: &Tiles| words::all(rows).count() == tiles.len();
    if let Some(tiles) = tiles::read(&rows).ok().filter(|tiles| is_whole(&rows, tiles)) {
        return Some(tiles);
    }
    if !is_numbered {
        return None;
    }
    rows.first_mut()?.words.remove(0);
    rows.retain(|row| !row.words.is_empty());
    tiles::read(&rows).ok().filter(|tiles| is_whole(&rows, tiles))
}

/// Whether the first word shows itself to be a list's number, a bullet or the size, and not a tile too many.
fn is_list_mark(stretch: &[&Word], ordinal: usize) -> bool {
    let [first, second, ..] = stretch else { return false };
    let squares = stretch.len() - 1;
    let number = first.number().unwrap_or(0) as usize;
    let is_set_apart = first.text.ends_with('.') || second.span.start > first.span.end + 1;
    is_set_apart || !first.has_digit() || number == ordinal || number * number == squares || number > squares
}

/// A `#` starts a comment, unless the line is a board only with that for its gap.
fn with_hash_for_gap(line: &str, ordinal: usize) -> Option<Tiles> {
    if !line.contains('#') {
        return None;
    }
    let rows = words::rows(line);
    let has_gap = words::all(&rows).any(|word| word.text == "0");
    find_board(line, &rows, ordinal).filter(|_| !has_gap)
}

/// The width and height that a word such as `4x4` states.
fn stated_shape(word: &str) -> Option<(usize, usize)> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Sixteen tiles in a flat list are no 4×4 if their label says `8x2`.
fn check_stated_shape(text: &str, tiles: Tiles) -> Result<Tiles, ReadError> {
    let mut shapes = text.split(|c: char| !c.is_alphanumeric() && c != '×').filter_map(stated_shape);
    match shapes.find(|&(width, height)| width != height && width.checked_mul(height) == Some(tiles.len())) {
        Some((width, height)) => Err(ReadError::Shape { width, height }),
        None => Ok(tiles),
    }
}

/// A line that is nearly all moves is a route with a fault, and no title.
fn moves(text: &str) -> Option<Line> {
    let moves = without_label(text);
    let route = read_route(moves);
    let letters = moves.chars().filter(|c| c.is_alphabetic()).count();
    // Moves are all in one case, which a title such as "Dual" is not.
    let alphabet = if moves.contains(char::is_uppercase) { "UDLR" } else { "udlr" };
    let move_letters = moves.chars().filter(|&c| alphabet.contains(c)).count();
    let is_moves = match &route {
        Ok(route) => !route.is_empty(),
        Err(_) => move_letters >= 2 && 3 * move_letters >= 2 * letters,
    };
    let is_solution = text.to_lowercase().contains("solution");
    is_moves.then(|| Line::Moves { route: route.map_err(ReadError::from), is_solution })
}

/// Reads a line that holds no whole board as a row, or as a board with a fault, if it is mostly tiles.
fn row_or_fault(text: &str) -> Option<Line> {
    if stated_shape(text).is_some() {
        return None;
    }
    let unwrapped = unwrapped(text);
    let mut rows = words::rows(&unwrapped);
    if let [row] = &rows[..] {
        if let Some(row) = spread(row) {
            return Some(Line::Row(row));
        }
        let digits = unwrapped.chars().filter(char::is_ascii_digit).count();
        let is_one_number = row.words.len() == 1 && digits >= 7 && !unwrapped.contains(['-', '.', '_']);
        if tiles::compact(row).is_some() || is_one_number {
            return Some(Line::Boards(vec![tiles::read(&rows)]));
        }
    }
    let count = words::all(&rows).count();
    let is_labelled_value = count == 1 && text.contains([':', '=']);
    let is_letters = count > 1 && !words::all(&rows).any(Word::has_digit);
    let is_size = matches!(&rows[..], [row] if count == 2 && row.words[0].text == row.words[1].text);
    if !is_mostly_tiles(&rows) || is_labelled_value || is_letters || is_size {
        return None;
    }
    if rows.len() == 1 && count <= WIDEST_ROW {
        return rows.pop().map(Line::Row);
    }
    // Tiles that read only without their surroundings were not set clearly enough apart from them.
    let fault =
        tiles::read(&rows).err().unwrap_or(BoardError::Squares(count_tiles(&words::rows(text))).into());
    Some(Line::Boards(vec![Err(fault)]))
}

/// Blanks out a label, and any words outside the brackets, so that the tiles keep their columns.
fn unwrapped(text: &str) -> String {
    let fields: Vec<&str> = text.split([':', '=']).collect();
    let best = (0..fields.len()).max_by_key(|&nth| count_tiles(&words::rows(fields[nth]))).unwrap_or(0);
    let field = fields[best];
    let start = field.find(OPENING).unwrap_or(0);
    let end = field.rfind(CLOSING).filter(|&end| end >= start).map_or(field.len(), |end| end + 1);
    let inside = &field[start..end];
    let is_wrapped = 2 * count_tiles(&words::rows(inside)) > count_tiles(&words::rows(field));
    let label: usize = fields[..best].iter().map(|field| field.chars().count() + 1).sum();
    if is_wrapped {
        return " ".repeat(label + field[..start].chars().count()) + inside;
    }
    " ".repeat(label) + field
}

/// Reads one word such as `4_6` as a row of a 3×3.
fn spread(row: &Row) -> Option<Row> {
    let [word] = &row.words[..] else { return None };
    let one = |(nth, sign): (usize, char)| {
        let start = word.span.start + nth;
        Word { text: sign.into(), cell: 0, span: start..start + 1 }
    };
    let words: Vec<Word> = word.text.chars().enumerate().map(one).collect();
    let digits = words.iter().filter(|word| word.has_digit()).count();
    let is_one_tile =
        word.number().is_some_and(|number| number as usize <= Size::SIX.squares() && digits < 3);
    let is_padded_tile = word.text.starts_with("00");
    let is_row = words.len() == 3 && digits >= 2 && words.iter().all(Word::is_tile);
    (is_row && !is_one_tile && !is_padded_tile).then(|| Row { words, ..row.clone() })
}
