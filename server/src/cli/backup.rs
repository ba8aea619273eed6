use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, database::DatabaseArgs};
use crate::store::{Database, Store};

#[derive(clap::Args)]
#[command(mut_arg("database", |arg| arg.help("The SQLite file to copy").value_name("PATH")))]
pub struct Args {
    /// Where to put the copy. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file, database }: Args) -> Result<(), Failure> {
    let Database::File(from) = database.existing()? else {
        return Err(Failure::BadInput("this copies a SQLite file: for PostgreSQL, use pg_dump".into()));
    };
    let to = std::path::absolute(&file)?;
    if to.exists() {
        return Err(Failure::BadInput(format!("{} exists already: name a new file", file.display())));
    }
    let cannot = |cause: &dyn std::fmt::Display| {
        Failure::CannotRun(format!("cannot copy {} to {}: {cause}", from.display(), file.display()))
    };
    // The copy takes its name only once it is whole and on the disk.
    let partial =
        tempfile::NamedTempFile::new_in(to.parent().unwrap_or(&to)).map_err(|error| cannot(&error.kind()))?;
    Store::back_up(&from, partial.path()).await.map_err(|error| cannot(&error))?;
    partial.as_file().sync_all().map_err(|error| cannot(&error))?;
    partial.persist_noclobber(&to).map_err(|error| cannot(&error))?;
    Ok(writeln!(io::stdout(), "Copied {} to {}", from.display(), to.display())?)
}
