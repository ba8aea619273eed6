//! Finds a gap that was left empty, from the layout of the words around it.

use crate::words::{Row, Word};

/// The place of the one empty cell in a flat list.
pub fn in_list(row: &Row) -> Option<usize> {
    let is_a_word_a_cell = row.words.is_sorted_by(|left, right| left.cell < right.cell);
    if !is_a_word_a_cell || row.delimiters != row.words.len() {
        return None;
    }
    (0..=row.delimiters).find(|&cell| row.words.get(cell).is_none_or(|word| word.cell != cell))
}

/// The one column of the `full` rows that has no word in the `short` row.
pub fn in_grid(short: &Row, full: &[&Row]) -> Option<usize> {
    let first = full.first()?;
    let has_cells = first.words.is_sorted_by(|left, right| left.cell < right.cell);
    if !has_cells && !are_aligned(full) {
        return None;
    }
    let stands_in = |word: &Word, column: usize| {
        if has_cells {
            return word.cell == first.words[column].cell;
        }
        full.iter().any(|row| overlap(word, &row.words[column]))
    };
    let fits = |&gap: &usize| {
        let columns = (0..first.words.len()).filter(|&column| column != gap);
        short.words.iter().zip(columns).all(|(word, column)| stands_in(word, column))
    };
    let places: Vec<usize> = (0..first.words.len()).filter(fits).collect();
    let [gap] = places[..] else { return None };
    // A row that merely stops early may have lost its gap from any place.
    let is_shown = if has_cells {
        short.delimiters >= first.words[gap].cell
    } else {
        short.length >= first.words[gap].span.end || full.iter().any(|row| is_padded(row))
    };
    is_shown.then_some(gap)
}

fn overlap(one: &Word, other: &Word) -> bool {
    one.span.start < other.span.end && other.span.start < one.span.end
}

fn are_aligned(rows: &[&Row]) -> bool {
    let is_under_first =
        |row: &&Row| row.words.iter().zip(&rows[0].words).all(|(one, top)| overlap(one, top));
    rows.iter().all(is_under_first)
}

/// Whether its writer has added spaces to keep the columns straight.
fn is_padded(row: &Row) -> bool {
    row.words.windows(2).any(|pair| pair[1].span.start > pair[0].span.end + 1)
}
