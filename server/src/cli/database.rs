use super::Failure;
use crate::store::{Database, ServingLock, Store};

#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file, or postgres://USER:PASSWORD@HOST/NAME
    // It is read as text, since clap would print a value that it refuses, password and all.
    #[arg(
        long,
        env = "TILERACE_DATABASE",
        hide_env_values = true,
        default_value = "tilerace.db",
        value_name = "URL"
    )]
    database: String,
}

pub fn cannot_use(database: &Database, error: impl std::fmt::Display) -> Failure {
    Failure::CannotRun(format!("cannot use the database {database}: {error}"))
}

impl DatabaseArgs {
    pub fn database(&self) -> Result<Database, Failure> {
        self.database
            .parse()
            .map_err(|advice| Failure::BadInput(format!("--database cannot be read: {advice}")))
    }

    /// Names a database that is there already, for the commands that must not create one.
    pub fn existing(&self) -> Result<Database, Failure> {
        match self.database()? {
            Database::File(path) if !path.is_file() => Err(Failure::BadInput(format!(
                "there is no database at {}: name it with --database",
                path.display()
            ))),
            database => Ok(database),
        }
    }
}

/// Takes the lock first, so that no database is migrated under a server that is using it.
pub async fn open_to_serve(
    database: &Database,
    is_in_cluster: bool,
) -> Result<(Store, ServingLock), Failure> {
    if let Database::File(path) = database
        && let Some(folder) = path.parent()
    {
        // If this fails, opening the file says so.
        std::fs::create_dir_all(folder).ok();
    }
    let lock =
        ServingLock::take(database, is_in_cluster).await.map_err(|error| cannot_use(database, error))?;
    let store = Store::open(database).await.map_err(|error| cannot_use(database, error))?;
    Ok((store, lock))
}
