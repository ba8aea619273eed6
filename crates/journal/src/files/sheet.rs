//! The attempts that count, as CSV. No cell holds anything that a player typed.

use csv::{ReaderBuilder, StringRecord, Trim};
use puzzle::{Route, Seed};
use race::{Millis, solo::Attempt};

use super::{
    FileFault,
    cells::{self, DateOrder},
};
use crate::{
    entry::Entry,
    summary::{Detail, Summary},
};

/// Release 0.1.0 wrote all but the last two.
const HEADER: &str = "date,size,shuffle,finished,time_ms,moves,fewest,par,board,seed,route,session";
const NEEDED: [&str; 6] = ["date", "size", "shuffle", "time_ms", "moves", "seed"];
/// A title or notes may take so many rows above the header.
const MOST_ROWS_ABOVE: usize = 20;
/// A fault quotes so many characters of a cell.
const QUOTED: usize = 40;

/// Writes a row for each entry that counts, in the order given.
pub fn write_sheet(entries: &[Entry]) -> String {
    let or_empty = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let row = |entry: &Entry| {
        let (attempt, dealt) = (entry.summary.attempt()?, entry.dealt()?);
        let session = entry.summary.session;
        let cells = [
            cells::write_instant(attempt.at),
            dealt.size.side().to_string(),
            dealt.shuffle.key().into(),
            attempt.time_ms.is_some().to_string(),
            or_empty(attempt.time_ms),
            attempt.moves.to_string(),
            or_empty(attempt.claim.filter(|_| dealt.size.has_fewest())),
            or_empty(attempt.claim.filter(|_| !dealt.size.has_fewest())),
            entry.board()?.to_string(),
            dealt.seed.to_string(),
            entry.route.to_string(),
            if session == 0 { String::new() } else { cells::write_instant(session) },
        ];
        Some(cells.join(",") + "\r\n")
    };
    [format!("{HEADER}\r\n")].into_iter().chain(entries.iter().filter_map(row)).collect()
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory, with rows of any length, has no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The names of the columns, if this row is the header.
fn names_in(record: &StringRecord) -> Option<Vec<String>> {
    let names: Vec<String> =
        record.iter().map(|name| name.to_ascii_lowercase().replace([' ', '-'], "_")).collect();
    (NEEDED.iter().filter(|needed| names.iter().any(|name| name == *needed)).count() >= 3).then_some(names)
}

struct Row<'a> {
    sheet: &'a str,
    names: &'a [String],
    record: StringRecord,
}

impl Row<'_> {
    /// A record's own position is where the last one ended, which may be before a line feed and some empty lines.
    fn line(&self) -> u64 {
        let after_last = self.record.position().map_or(0, csv::Position::byte) as usize;
        let rest = self.sheet.get(after_last..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        let before = &self.sheet[..self.sheet.len() - rest.len()];
        1 + before.matches('\n').count().max(before.matches('\r').count()) as u64
    }

    fn text(&self, column: &str) -> &str {
        self.names
            .iter()
            .position(|name| name == column)
            .and_then(|nth| self.record.get(nth))
            .unwrap_or_default()
    }

    fn fault(&self, column: &'static str) -> FileFault {
        FileFault::Cell { line: self.line(), column, text: self.text(column).chars().take(QUOTED).collect() }
    }

    fn needed<T>(&self, column: &'static str, read: impl Fn(&str) -> Option<T>) -> Result<T, FileFault> {
        read(self.text(column)).ok_or_else(|| self.fault(column))
    }

    fn optional<T>(
        &self,
        column: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, FileFault> {
        if self.text(column).is_empty() { Ok(None) } else { self.needed(column, read).map(Some) }
    }

    fn entry(&self, order: DateOrder) -> Result<Entry, FileFault> {
        let size = self.needed("size", |text| match cells::whole_number(text) {
            Some(side) => side.to_string().parse().ok(),
            None => text.parse().ok(),
        })?;
        let shuffle = self.needed("shuffle", |text| text.to_ascii_lowercase().parse().ok())?;
        let time_ms = self.optional("time_ms", cells::whole_number)?;
        // A spreadsheet puts these two words into its own language, and then the time alone must tell.
        match self.text("finished").to_ascii_lowercase().parse::<bool>() {
            Ok(true) if time_ms.is_none() => return Err(self.fault("time_ms")),
            Ok(false) if time_ms.is_some() => return Err(self.fault("finished")),
            _ => {}
        }
        let attempt = Attempt {
            at: self.needed("date", |text| cells::instant(text, order))?,
            // A seed with no letter in it is taken for a number, and loses its leading zeros.
            seed: self.needed("seed", |text| u128::from_str_radix(text, 16).ok().map(Seed))?,
            time_ms,
            moves: self.needed("moves", cells::whole_number)?,
            claim: self
                .optional("fewest", cells::whole_number)?
                .or(self.optional("par", cells::whole_number)?),
        };
        let mut entry = Entry::of_attempt((size, shuffle), attempt);
        entry.summary.session = self.optional("session", |text| cells::instant(text, order))?.unwrap_or(0);
        entry.route = self.optional("route", |text| text.parse::<Route>().ok())?.unwrap_or_default();
        entry.board = self.optional("board", |text| text.parse().ok())?;
        if !entry.route.is_empty() {
            entry.summary.detail = Detail::Route;
            entry.board = entry.board();
        }
        entry.check_with_seed().map_err(|fault| FileFault::Row(self.line(), fault))?;
        // With no route the seed is enough, and the entry is then the very one that release 0.1.0 kept.
        entry.board = entry.board.filter(|_| !entry.route.is_empty());
        Ok(entry)
    }
}

/// Finds whether the day or the month comes first, from any date that can be read only one way.
fn date_order(rows: &[Row]) -> Result<DateOrder, FileFault> {
    let mut ambiguous = None;
    for row in rows {
        let date = row.text("date");
        match [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| cells::instant(date, order)) {
            [Some(_), None] => return Ok(DateOrder::DayFirst),
            [None, Some(_)] => return Ok(DateOrder::MonthFirst),
            [one, other] if one != other => ambiguous = ambiguous.or(Some(row)),
            _ => {}
        }
    }
    match ambiguous {
        Some(row) => Err(FileFault::AmbiguousDate(row.line(), row.text("date").into())),
        None => Ok(DateOrder::DayFirst),
    }
}

/// Averages go by the order of the attempts, so those whose dates have been cut to one minute keep the sheet's.
fn keep_order(entries: &mut [Entry]) {
    let mut last: Option<(Millis, Millis)> = None;
    for Entry { summary: Summary { at, .. }, .. } in entries {
        let given = last.filter(|&(read, _)| read == *at).map_or(*at, |(_, given)| given + 1);
        last = Some((*at, given));
        *at = given;
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Entry>, FileFault> {
    let with_header = |separator| {
        let mut records = records(text, separator);
        let names = records.by_ref().take(MOST_ROWS_ABOVE + 1).find_map(|record| names_in(&record))?;
        Some((names, records))
    };
    let (names, records) =
        [b',', b';', b'\t', b'|'].into_iter().find_map(with_header).ok_or(FileFault::Foreign)?;
    if let Some(missing) = NEEDED.into_iter().find(|needed| !names.iter().any(|name| name == needed)) {
        return Err(FileFault::NoColumn(missing));
    }
    // Two sheets that were put end to end have a second header.
    let has_attempt = |record: &StringRecord| !record.as_slice().is_empty() && names_in(record).is_none();
    let rows: Vec<Row> =
        records.filter(has_attempt).map(|record| Row { sheet: text, names: &names, record }).collect();
    let order = date_order(&rows)?;
    let mut entries = rows.iter().map(|row| row.entry(order)).collect::<Result<Vec<_>, _>>()?;
    keep_order(&mut entries);
    Ok(entries)
}
