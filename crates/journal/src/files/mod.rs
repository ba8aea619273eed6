//! The files that a journal travels in: one of JSON with all of it, and a sheet of attempts for a spreadsheet.

mod cells;
mod sheet;

use serde::{Deserialize, Serialize, de::IgnoredAny};

pub use self::sheet::write_sheet;
use crate::entry::{Entry, EntryFault};

/// A file may have so many bytes, which is about 80,000 solves at 4×4.
pub const MOST_BYTES: usize = 64 << 20;

const VERSION: u32 = 1;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It has more than [`MOST_BYTES`].
    TooLarge,
    /// It is neither a journal nor a sheet with a header that we know.
    Foreign,
    /// It starts as JSON does, but is cut short or changed.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// It holds no solve.
    Empty,
    /// The journal's entry of this number, from 1, cannot be true.
    Entry(usize, EntryFault),
    /// The sheet's header lacks this column.
    NoColumn(&'static str),
    /// A cell of the sheet cannot be read.
    Cell {
        /// The line that it is on, from 1.
        line: u64,
        /// The name of its column.
        column: &'static str,
        /// The start of what it holds.
        text: String,
    },
    /// The sheet's dates could have either the day or the month first, as the one on this line does.
    AmbiguousDate(u64, String),
    /// The sheet's row on this line cannot be true.
    Row(u64, EntryFault),
}

#[derive(Serialize, Deserialize)]
struct Whole<Entries> {
    journal_version: Option<u32>,
    entries: Option<Entries>,
}

/// Writes the text of a JSON file.
pub fn write_journal(entries: &[Entry]) -> String {
    json::write(&Whole { journal_version: Some(VERSION), entries: Some(entries) }).expect("it is plain data")
}

fn read_journal(text: &str) -> Result<Vec<Entry>, FileFault> {
    let header: Whole<IgnoredAny> = json::read(text.as_bytes()).map_err(|_| FileFault::Damaged)?;
    if header.journal_version.ok_or(FileFault::Foreign)? > VERSION {
        return Err(FileFault::Newer);
    }
    let whole: Whole<Vec<Entry>> = json::read(text.as_bytes()).map_err(|_| FileFault::Damaged)?;
    let entries = whole.entries.ok_or(FileFault::Damaged)?;
    for (entry, nth) in entries.iter().zip(1..) {
        entry.check_with_seed().map_err(|fault| FileFault::Entry(nth, fault))?;
    }
    Ok(entries)
}

/// Reads either kind of file. It gives all of the entries, each checked, or else none.
pub fn read(text: &str) -> Result<Vec<Entry>, FileFault> {
    if text.len() > MOST_BYTES {
        return Err(FileFault::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let entries = if text.trim_start().starts_with('{') { read_journal(text)? } else { sheet::read(text)? };
    if entries.is_empty() { Err(FileFault::Empty) } else { Ok(entries) }
}
