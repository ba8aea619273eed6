use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use race::record::Record;
use serde_json::Value;

use super::{Failure, tables::TableArgs};

/// This is twice a full table of the longest logs.
const MOST_BYTES: u64 = 128 << 20;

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

fn read(file: &Path) -> io::Result<String> {
    let stream: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut text = String::new();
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

pub fn run(Args { file, no_seed, tables }: Args) -> Result<(), Failure> {
    let unreadable =
        |cause: &dyn std::fmt::Display| Failure::BadInput(format!("cannot read {}: {cause}", file.display()));
    let is_false =
        |fault: &dyn std::fmt::Display| Failure::CannotRun(format!("the record is false: {fault}"));
    let text = read(&file).map_err(|error| unreadable(&error))?;
    let json: Value =
        serde_json::from_str(&text).map_err(|error| unreadable(&format!("it is not JSON ({error})")))?;
    match json["version"].as_u64().filter(|_| json.get("seats").is_some()) {
        Some(version) if version == u64::from(Record::VERSION) => {}
        Some(version) => {
            return Err(unreadable(&format!("it is of version {version}, which this release does not know")));
        }
        None => return Err(unreadable(&"it is not a race's record")),
    }
    // A record that does not parse is false, as when its board cannot be solved.
    let record: Record = serde_json::from_str(&text).map_err(|error| is_false(&error))?;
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
