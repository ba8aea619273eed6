//! The copies of their journals that players have asked for.

use std::collections::HashMap;

use api::{JournalCopy, Traded};
use journal::{Entry, EntryId};
use race::{Code, DAY_MS, Millis, PlayerId};
use sqlx::AnyConnection;

use super::{
    Result, Store,
    sql::{Rows, decode, encode, hex, parsed},
};

/// An answer takes no more entries once it has so many bytes of them, so that a slow link gets it in time.
const ANSWER_BYTES: usize = 128 << 10;

/// What a device sends.
pub struct Trade {
    pub player: PlayerId,
    pub copy: Code,
    pub entries: Vec<Entry>,
    pub after: u64,
    pub most_bytes: u64,
}

fn copy_of((id, revision, bytes): (String, i64, i64)) -> Result<JournalCopy> {
    Ok(JournalCopy { id: parsed(&id)?, revision: revision as u64, bytes: bytes as u64 })
}

/// Gives the JSON of each entry that merging would add or change, and by how many bytes the copy would grow.
async fn merge(
    on: &mut AnyConnection,
    player: &str,
    entries: &[Entry],
) -> Result<(HashMap<EntryId, String>, i64)> {
    let (mut changed, mut growth) = (HashMap::<EntryId, String>::new(), 0);
    for entry in entries {
        let id = entry.summary.id;
        let query = sqlx::query_scalar("SELECT entry FROM journal_entries WHERE player = $1 AND id = $2");
        let stored: Option<String> = query.bind(player).bind(id.to_string()).fetch_optional(&mut *on).await?;
        let known = changed.get(&id).cloned().or(stored).unwrap_or_default();
        let merged =
            if known.is_empty() { entry.clone() } else { decode::<Entry>(&known)?.merge(entry.clone()) };
        let merged = encode(&merged);
        if merged != known {
            growth += merged.len() as i64 - known.len() as i64;
            changed.insert(id, merged);
        }
    }
    Ok((changed, growth))
}

async fn write(
    on: &mut AnyConnection,
    player: &str,
    entries: Vec<(EntryId, String)>,
    copy: &mut JournalCopy,
) -> Result<()> {
    let mut rows = Rows::default();
    for (id, entry) in entries {
        copy.revision += 1;
        rows.row().bind(player.to_owned()).bind(id.to_string()).bind(copy.revision as i64).bind(entry);
    }
    let statement = "INSERT INTO journal_entries (player, id, revision, entry) VALUES {}
        ON CONFLICT (player, id) DO UPDATE SET revision = excluded.revision, entry = excluded.entry";
    rows.run(statement, on).await?;
    let query = sqlx::query("UPDATE journals SET revision = $2, bytes = $3 WHERE player = $1");
    query.bind(player).bind(copy.revision as i64).bind(copy.bytes as i64).execute(on).await?;
    Ok(())
}

impl Store {
    /// Gives a player's copy if they have one, and notes once a day that it is still in use.
    pub(crate) async fn journal_copy(&self, player: PlayerId, now: Millis) -> Result<Option<JournalCopy>> {
        let query = sqlx::query_as("SELECT id, revision, bytes, used_at FROM journals WHERE player = $1");
        let row: Option<(String, i64, i64, i64)> =
            query.bind(hex(player)).fetch_optional(&self.reads).await?;
        let Some((id, revision, bytes, used_at)) = row else { return Ok(None) };
        if now - used_at > DAY_MS {
            let query = sqlx::query("UPDATE journals SET used_at = $2 WHERE player = $1");
            query.bind(hex(player)).bind(now).execute(&self.writes).await?;
        }
        copy_of((id, revision, bytes)).map(Some)
    }

    /// Begins an empty copy, unless the player has one.
    pub(crate) async fn begin_journal(&self, player: PlayerId, id: Code, now: Millis) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO journals (player, id, revision, bytes, used_at) VALUES ($1, $2, 0, 0, $3)
             ON CONFLICT DO NOTHING",
        );
        query.bind(hex(player)).bind(id.to_string()).bind(now).execute(&self.writes).await?;
        Ok(())
    }

    pub(crate) async fn delete_journal(&self, player: PlayerId) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        // The copy's own row goes first, since a trade holds that while it writes.
        for statement in
            ["DELETE FROM journals WHERE player = $1", "DELETE FROM journal_entries WHERE player = $1"]
        {
            sqlx::query(statement).bind(hex(player)).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Makes a trade, unless there is no such copy. It also gives by how many bytes the copy grew.
    pub(crate) async fn trade_entries(&self, trade: Trade, now: Millis) -> Result<Option<(Traded, u64)>> {
        let player = hex(trade.player);
        let mut transaction = self.writes.begin().await?;
        // Writing the row makes two devices of one player take turns, so that revisions are seen in order.
        let query = sqlx::query_as(
            "UPDATE journals SET used_at = $3 WHERE player = $1 AND id = $2 RETURNING id, revision, bytes",
        );
        let query = query.bind(&player).bind(trade.copy.to_string()).bind(now);
        let Some(row) = query.fetch_all(&mut *transaction).await?.pop() else { return Ok(None) };
        let mut copy = copy_of(row)?;

        let (changed, growth) = merge(&mut transaction, &player, &trade.entries).await?;
        let bytes_before = copy.bytes;
        let is_full = growth > 0 && copy.bytes.saturating_add_signed(growth) > trade.most_bytes;
        if !is_full {
            copy.bytes = copy.bytes.saturating_add_signed(growth);
            write(&mut transaction, &player, changed.into_iter().collect(), &mut copy).await?;
        }
        let query = sqlx::query_as(
            "SELECT revision, entry FROM journal_entries WHERE player = $1 AND revision > $2
             ORDER BY revision LIMIT $3",
        );
        let after = trade.after.min(copy.revision);
        let query = query.bind(&player).bind(after as i64).bind(Traded::MOST_ENTRIES as i64);
        let rows: Vec<(i64, String)> = query.fetch_all(&mut *transaction).await?;
        transaction.commit().await?;

        let mut traded = Traded { entries: Vec::new(), reached: after, copy, is_full };
        let mut bytes = 0;
        for (revision, json) in rows {
            if bytes >= ANSWER_BYTES {
                break;
            }
            traded.reached = revision as u64;
            let entry = decode(&json)?;
            if !trade.entries.contains(&entry) {
                bytes += json.len();
                traded.entries.push(entry);
            }
        }
        Ok(Some((traded, copy.bytes.saturating_sub(bytes_before))))
    }

    pub(super) async fn export_journal(&self, player: PlayerId) -> Result<Vec<Entry>> {
        let query =
            sqlx::query_scalar("SELECT entry FROM journal_entries WHERE player = $1 ORDER BY revision");
        let entries: Vec<String> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        entries.iter().map(|json| decode(json)).collect()
    }

    /// Drops some of the copies that no device has asked after since this instant.
    pub(crate) async fn expire_journals(&self, before: Millis) -> Result<()> {
        let query = sqlx::query_scalar("SELECT player FROM journals WHERE used_at < $1 LIMIT 100");
        let players: Vec<String> = query.bind(before).fetch_all(&self.reads).await?;
        for player in players {
            self.delete_journal(super::sql::player(&player)?).await?;
        }
        Ok(())
    }
}
