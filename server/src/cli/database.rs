use super::{Failure, platform::PlatformArgs};
use crate::store::{Database, ServingLock, Store};

#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file, or postgres://USER:PASSWORD@HOST/NAME [default: tilerace.db]
    // It is read as text, since clap would print a value that it refuses, password and all.
    #[arg(long, env = "TILERACE_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

pub fn cannot_use(database: &Database, error: impl std::fmt::Display) -> Failure {
    Failure::CannotRun(format!("cannot use the database {database}: {error}"))
}

impl DatabaseArgs {
    /// Gives the database that `--database` names, or else a platform's, or else the usual file.
    pub fn database(&self, platform: &PlatformArgs) -> Result<Database, Failure> {
        let of_platform = platform.variable("DATABASE_URL");
        let source =
            if self.database.is_none() && of_platform.is_some() { "DATABASE_URL" } else { "--database" };
        let text = self.database.clone().or(of_platform).unwrap_or("tilerace.db".into());
        text.parse().map_err(|advice| Failure::BadInput(format!("{source} cannot be read: {advice}")))
    }

    /// Names a database that is there already, for the commands that must not create one.
    pub fn existing(&self, platform: &PlatformArgs) -> Result<Database, Failure> {
        match self.database(platform)? {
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
