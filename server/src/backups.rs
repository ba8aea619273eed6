//! A copy of the SQLite file for each of the last few days.

use std::{fs, io, path::PathBuf, time::Duration};

use race::{Date, Day};
use tokio::time::sleep;

use crate::{clock, store::Store};

/// So often it looks whether a new day has begun, or tries again.
const LOOK_EVERY: Duration = Duration::from_secs(600);

pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
    /// So many are kept, today's among them.
    pub count: u32,
}

/// The day of a backup, if this is the name of one. Any other file in the folder is left alone.
fn day_of(name: &str) -> Option<Day> {
    let day = Day::from(name.strip_prefix("tilerace-")?.strip_suffix(".db")?.parse::<Date>().ok()?);
    (name == name_for(day)).then_some(day)
}

fn name_for(day: Day) -> String {
    format!("tilerace-{}.db", day.date())
}

impl Backups {
    /// Makes a backup at the start if today has none, and then soon after each midnight UTC.
    pub async fn keep_up(self) {
        loop {
            if let Err(error) = self.catch_up(Day::of(clock::now())).await {
                tracing::error!("no backup was made in {}: {error}", self.folder.display());
                metrics::counter!("tilerace_backup_failures_total").increment(1);
            }
            sleep(LOOK_EVERY).await;
        }
    }

    fn names(&self) -> io::Result<impl Iterator<Item = String> + use<>> {
        Ok(fs::read_dir(&self.folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok()))
    }

    /// The old ones go only once the new one is whole.
    async fn catch_up(&self, today: Day) -> io::Result<()> {
        let file = self.folder.join(name_for(today));
        if !file.exists() {
            // A crash may have left one, which would hold players' data for ever.
            for partial in self.names()?.filter(|name| name.starts_with(Store::PARTIAL_BACKUP)) {
                fs::remove_file(self.folder.join(partial))?;
            }
            Store::back_up_whole(&self.database, &file).await?;
            tracing::info!("a backup is in {}", file.display());
        }
        let mut earlier: Vec<Day> =
            self.names()?.filter_map(|name| day_of(&name)).filter(|day| day.0 < today.0).collect();
        earlier.sort_by_key(|day| -day.0);
        let surplus = earlier.into_iter().skip(self.count as usize - 1);
        surplus.map(|day| self.folder.join(name_for(day))).try_for_each(fs::remove_file)
    }
}
