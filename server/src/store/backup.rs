//! Copying a SQLite database to another file.

use std::{io, path::Path};

use sqlx::Connection;
use tokio::task::spawn_blocking;

use super::{
    Database, Result, Store, StoreError,
    opening::{connect, version},
};

impl Store {
    /// The name of a backup that is still being written starts so.
    pub(crate) const PARTIAL_BACKUP: &str = ".tilerace-partial-";

    /// Copies a SQLite file as it stood at one instant, without holding up a server that is using it.
    pub async fn back_up(from: &Path, to: &Path) -> Result<()> {
        let from = Database::File(from.into());
        version(&from).await?.ok_or(StoreError::Foreign)?;
        let mut connection = connect(&from.url("ro")).await?;
        sqlx::query("VACUUM INTO $1")
            .bind(to.to_string_lossy().into_owned())
            .execute(&mut connection)
            .await?;
        Ok(connection.close().await?)
    }

    /// Does as [`Store::back_up`] does. The copy takes its name only once it is whole and on the disk, and never
    /// replaces another file.
    pub(crate) async fn back_up_whole(from: &Path, to: &Path) -> io::Result<()> {
        let partial =
            tempfile::NamedTempFile::with_prefix_in(Self::PARTIAL_BACKUP, to.parent().unwrap_or(to))
                .map_err(|error| error.kind())?;
        Self::back_up(from, partial.path()).await.map_err(io::Error::other)?;
        let partial = spawn_blocking(move || partial.as_file().sync_all().map(|()| partial)).await??;
        Ok(partial.persist_noclobber(to).map(drop)?)
    }
}
