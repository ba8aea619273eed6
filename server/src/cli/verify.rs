use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use puzzle::Route;
use race::record::Record;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Failure, tables::TableArgs};
use crate::memory;

/// This is twice a full table of the longest logs.
const MOST_BYTES: u64 = 128 << 20;
/// This is far more than a table has. A route of a few letters can stand for 100,000 moves, so the size of the
/// file alone would not limit the memory.
const MOST_SEATS: usize = 2_000;
/// A time takes four bytes, and three times that while its list is being moved to a larger place.
const BYTES_A_TIME: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// A record as the end screen downloads it, or - for standard input
    file: PathBuf,
    /// Accept a board that was not dealt from a seed, as in a race against a pasted board's ghost
    #[arg(long)]
    no_seed: bool,
    #[command(flatten)]
    tables: TableArgs,
}

/// The parts of a record that are looked at first. They point into its text, and so take no memory.
#[derive(Default, serde::Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    seats: Option<&'a RawValue>,
}

fn read_text(file: &Path) -> io::Result<String> {
    let mut text = String::new();
    let stream: Box<dyn Read> = if file == "-" {
        Box::new(io::stdin())
    } else {
        let opened = File::open(file)?;
        // A text that grew as it was read would take up to three times its size.
        text.try_reserve_exact(opened.metadata()?.len().min(MOST_BYTES) as usize + 1)?;
        Box::new(opened)
    };
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(stream)
        .take(MOST_BYTES + 1)
        .read_to_string(&mut text)?;
    if text.len() as u64 > MOST_BYTES {
        Err(io::Error::other("a record may have at most 128 MiB"))
    } else {
        Ok(text)
    }
}

/// Checks that the text is a record that this release can read, and says how much memory that may take.
fn bytes_to_parse(text: &str) -> Result<usize, String> {
    let json: &RawValue = serde_json::from_str(text).map_err(|error| format!("it is not JSON ({error})"))?;
    let mut outline = Outline::default();
    if json.get().starts_with('{') {
        outline = serde_json::from_str(text).unwrap_or_default();
    }
    let version: Option<u64> = outline.version.and_then(|version| version.get().parse().ok());
    let (Some(version), Some(seats)) = (version, outline.seats) else {
        return Err("it is not a race's record".into());
    };
    if version != u64::from(Record::VERSION) {
        return Err(format!("it is of version {version}, which this release does not know"));
    }
    let seat_count = serde_json::from_str::<Vec<IgnoredAny>>(seats.get()).map_or(0, |seats| seats.len());
    if seat_count > MOST_SEATS {
        return Err(format!("a record may have at most {MOST_SEATS} seats, and it has {seat_count}"));
    }
    let most_times = seats.get().matches(',').count();
    // The length of the text is for its strings, which are copied.
    Ok(json.get().len() + most_times * BYTES_A_TIME + seat_count * Route::MOST_MOVES)
}

fn is_false(fault: &dyn std::fmt::Display) -> Failure {
    Failure::CannotRun(format!("the record is false: {fault}"))
}

fn read_record(file: &Path) -> Result<Record, Failure> {
    let cannot_read = |cause: &dyn std::fmt::Display| format!("cannot read {}: {cause}", file.display());
    let text = read_text(file).map_err(|error| match error.kind() {
        io::ErrorKind::OutOfMemory => Failure::CannotRun(cannot_read(&"there is not enough memory for it")),
        _ => Failure::BadInput(cannot_read(&error)),
    })?;
    let bytes = bytes_to_parse(&text).map_err(|cause| Failure::BadInput(cannot_read(&cause)))?;
    memory::check_heap("this record", bytes)?;
    // A record that does not parse is false, as when its board cannot be solved.
    serde_json::from_str(&text).map_err(|error| is_false(&error))
}

pub fn run(Args { file, no_seed, tables }: Args) -> Result<(), Failure> {
    let record = read_record(&file)?;
    if record.commitment.is_none() && !no_seed {
        return Err(is_false(&"it has no seed and hash to check the deal by (--no-seed checks the rest)"));
    }
    let proofs = record.check().map_err(|fault| is_false(&fault))?;
    let all_tables = tables.without_building(record.settings.size);
    if let Some(tables) = all_tables.for_size(record.settings.size) {
        proofs.iter().try_for_each(|proof| proof.search(tables)).map_err(|fault| is_false(&fault))?;
    }
    let Record { settings, claim, seats, .. } = &record;
    let size = settings.size;
    let seats = seats.len();
    let word = claim.kind.word();
    let mut out = io::stdout();
    writeln!(out, "The record holds: a {size} race of {seats} seats, {word} {}.", claim.moves)?;
    match &record.commitment {
        Some(hash) => writeln!(out, "Its lobby should have shown the hash {hash}.")?,
        None => writeln!(out, "Its board has no seed, so the deal is unchecked.")?,
    }
    Ok(())
}
