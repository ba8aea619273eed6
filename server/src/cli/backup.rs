use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{Failure, database::DatabaseArgs, platform::PlatformArgs};
use crate::store::{Database, Store};

#[derive(clap::Args)]
#[command(mut_arg("database", |arg| arg.help("The SQLite file to copy [default: tilerace.db]").value_name("PATH")))]
pub struct Args {
    /// Where to put the copy. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    platform: PlatformArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { file, database, platform }: Args) -> Result<(), Failure> {
    let Database::File(from) = database.existing(&platform)? else {
        return Err(Failure::BadInput("this copies a SQLite file: for PostgreSQL, use pg_dump".into()));
    };
    let to = std::path::absolute(&file)?;
    if to.exists() {
        return Err(Failure::BadInput(format!("{} exists already: name a new file", file.display())));
    }
    Store::back_up_whole(&from, &to).await.map_err(|cause| {
        Failure::CannotRun(format!("cannot copy {} to {}: {cause}", from.display(), file.display()))
    })?;
    Ok(writeln!(io::stdout(), "Copied {} to {}", from.display(), to.display())?)
}
